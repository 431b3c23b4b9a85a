import type { Dice } from "../math/dice.ts";
import type { DamageType } from "../rules/damage_types.ts";
import type { Gauge } from "./people/parts.ts";

/** What can befall the party itself. */
export type Fortune =
  | { readonly type: "fangs"; readonly amount: number }
  | { readonly type: "give" | "take"; readonly item: string; readonly count: number }
  /** For every member, so many per cent of a level or of their hit points. */
  | { readonly type: "xp" | "heal"; readonly percent: number }
  /** It never takes a last hit point. `one` is a member drawn by lot. */
  | {
    readonly type: "hurt";
    readonly label: string;
    readonly dice: Dice;
    readonly damage: DamageType;
    readonly whom: "one" | "all";
  }
  /** Each member's XP is made up to that of the level. */
  | { readonly type: "level"; readonly level: number }
  | { readonly type: "delay"; readonly minutes: number }
  /** Marks the nearest site that the party knows nothing of, among some kinds or else among all. */
  | { readonly type: "reveal"; readonly kinds: readonly string[]; readonly far?: boolean };

/** What a line or a stage can bring about. A `who` or `whom` is an authored person's id, or a stand-in. */
export type Outcome =
  | { readonly type: "flag"; readonly flag: string }
  | { readonly type: "stir"; readonly who: string; readonly stress: number; readonly regard: number }
  | { readonly type: "standing"; readonly law: number; readonly good: number; readonly reputation: number }
  | Fortune
  /** Begins a quest, if its roles can be filled. */
  | { readonly type: "quest"; readonly quest: string }
  /** The party perceives a fact for itself. */
  | { readonly type: "learn"; readonly fact: string; readonly how: "saw" | "smelled" | "examined" }
  /** Puts the foes of a `band` role where they belong. */
  | { readonly type: "post_foes"; readonly role: string }
  | { readonly type: "ending"; readonly ending: string }
  | { readonly type: "paper"; readonly paper: string }
  | { readonly type: "join"; readonly companion: string }
  | { readonly type: Gauge; readonly who: string; readonly amount: number }
  /** A person goes and finds the other. The party tells the speaker on the spot. */
  | { readonly type: "tell"; readonly who: string; readonly whom: string; readonly fact: string }
  | { readonly type: "routine"; readonly who: string; readonly routine: string }
  /** They die out of sight, which leaves no body and is nobody's crime. */
  | { readonly type: "die"; readonly who: string }
  /** `confront` has it out with a Friend who is doubted. `introduce` gives the party a name, and where they work. */
  | { readonly type: "leave" | "arrive" | "confront" | "introduce"; readonly who: string };
