import type { Table } from "../../math/table.ts";
import type { PlaceDef } from "../../society/people/places.ts";
import type { SocialPredicate } from "../../society/predicate.ts";
import type { Stage } from "../../society/story.ts";

/** People whose troubles bear on each other, and how those troubles grow. */
export interface TriangleDef {
  readonly id: string;
  /** By person, their role in it. */
  readonly members: Readonly<Record<string, string>>;
  readonly stages: readonly Stage[];
  /** Whether its stages still come once the story has ended. */
  readonly outlasts_ending: boolean;
}

interface Clue {
  readonly id: string;
  /** An id in `facts`. */
  readonly fact: string;
  readonly when?: SocialPredicate;
  /** What the log says as the party finds it. */
  readonly text: string;
}

export interface Spot extends PlaceDef {
  readonly town: string;
  readonly tile: readonly [number, number];
}

/** A way to come by an authored fact at first hand. */
export type ClueDef =
  /** The party begins the game knowing it. */
  | Clue & { readonly how: "background" }
  /** Anyone who sees `who` standing at the spot learns it. */
  | Clue & { readonly how: "saw"; readonly spot: Spot; readonly who: string }
  | Clue & { readonly how: "smelled"; readonly spot: Spot }
  /** `hint` is what the log says as the spot first catches the party's eye. */
  | Clue & { readonly how: "examined"; readonly spot: Spot; readonly hint: string };

/** A part of a building where the party is trespassing. */
export interface OffLimitsDef extends Omit<PlaceDef, "tile"> {
  readonly id: string;
  readonly town: string;
  /** Opposite ones, each a column and a row of the drawing. */
  readonly corners: readonly (readonly [number, number])[];
  readonly when?: SocialPredicate;
}

/** The kinds of content that tell a story. */
export interface StoryContent {
  readonly triangles: Table<TriangleDef>;
  readonly clues: Table<ClueDef>;
  readonly off_limits: Table<OffLimitsDef>;
}
