/** Scenes, endings and epilogues as packs write them. */
import type { Table } from "../../math/table.ts";
import type { Outcome } from "../../society/outcome.ts";
import type { SocialPredicate } from "../../society/predicate.ts";
import type { Variant } from "../../society/variants.ts";

export interface SceneChoiceDef {
  readonly id: string;
  readonly prompt: string;
  readonly when?: SocialPredicate;
  /** Why it is greyed while `when` fails. Without this, it is hidden. */
  readonly needs?: string;
  /** The first that holds is told. */
  readonly result: readonly Variant[];
  readonly outcomes: readonly Outcome[];
  readonly to: string;
}

/** A card that a stage ends in. It needs nobody alive. */
export interface SceneDef {
  readonly title: string;
  /** The first that holds is told, and then each of `more` that does. */
  readonly text: readonly Variant[];
  readonly more: readonly Variant[];
  /** Whose portrait it has, while they live. */
  readonly who?: string;
  /** Or the companion whose portrait it has. */
  readonly companion?: string;
  /** With this it can be put off, and the tracker offers it again in these words. */
  readonly later?: string;
  readonly choices: readonly SceneChoiceDef[];
}

export interface EndingDef {
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  readonly text: readonly Variant[];
}

export interface Fate extends Variant {
  /** What makes the world agree with the text. They happen once every page has been chosen. */
  readonly outcomes: readonly Outcome[];
}

/** A page of the epilogue. It is about a person, a companion, a faction, or whatever its `title` says. */
export interface EpilogueDef {
  readonly id: string;
  readonly person?: string;
  readonly companion?: string;
  readonly faction?: string;
  readonly title?: string;
  readonly icon?: string;
  /** The first that holds is told. If none does, there is no such page. */
  readonly variants: readonly Fate[];
}

export interface ScenesContent {
  readonly endings: Table<EndingDef>;
  readonly epilogues: Table<EpilogueDef>;
}
