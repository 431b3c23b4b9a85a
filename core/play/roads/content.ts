import type { Table } from "../../math/table.ts";
import type { Ability } from "../../rules/abilities.ts";
import type { Difficulty } from "../../rules/challenge.ts";
import type { Skill } from "../../rules/skills.ts";
import type { Outcome } from "../../society/outcome.ts";
import type { SocialPredicate } from "../../society/predicate.ts";

/** What comes of a choice. Its fangs and its dice of harm are those of level 1, and grow with the party. */
export interface Sequel {
  readonly text: string;
  readonly outcomes: readonly Outcome[];
  readonly fight?: { readonly warband: string; readonly difficulty: Difficulty };
}

export interface ChoiceDef {
  readonly label: string;
  /** `what` finishes the sentence "It takes...", for a party that the choice is closed to. */
  readonly needs?: { readonly when: SocialPredicate; readonly what: string };
  /** Paid before any roll. A party that lacks the fangs or the goods cannot choose it. */
  readonly cost: readonly Outcome[];
  readonly trial?: { readonly check: Skill | Ability; readonly dc: number; readonly failure: Sequel };
  readonly result: Sequel;
}

export interface TravelEventDef {
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  readonly text: string;
  readonly where: "road" | "wild" | "anywhere";
  readonly when?: SocialPredicate;
  /** How likely it is beside the others that could happen. */
  readonly weight: number;
  readonly once: boolean;
  /** Whether it is the kind of trouble that comes out of a lair, and so is rare near one that has been cleared. */
  readonly hostile: boolean;
  /** The last is open to anyone, and starts no fight. */
  readonly choices: readonly ChoiceDef[];
}

export interface MountDef {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly icon: string;
  /** For enough of them to carry the whole party. */
  readonly price: number;
  /** The smallest kind of town that sells it. */
  readonly tier: number;
  /** How many times as fast as walking. Off the road, a biome that is not among the `grounds` is `open`. */
  readonly road: number;
  readonly open: number;
  readonly grounds: readonly { readonly biomes: readonly string[]; readonly pace: number }[];
}

export interface RoadsContent {
  readonly travel_events: Table<TravelEventDef>;
  readonly mounts: Table<MountDef>;
}
