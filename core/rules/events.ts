import type { Point } from "../math/grid.ts";
import type { Footing, Life } from "./creature.ts";
import type { TestRoll, ThrownDice } from "./d20.ts";
import type { DamageType } from "./damage_types.ts";
import type { Tally, Term } from "./tally.ts";

export type AttackOutcome = "miss" | "hit" | "critical";

/** Dice as they fell, with the flat terms added to them. */
export interface RolledAmount {
  readonly dice: readonly ThrownDice[];
  readonly bonus: Tally;
  readonly total: number;
}

/** What the rules report. `who` is the id of the creature that an event is about. Other things go by their names. */
export type RulesEvent =
  & { readonly who: string }
  & (
    | { readonly type: "moved"; readonly from: Footing; readonly to: Footing }
    | { readonly type: "thrown_about"; readonly from: Footing; readonly to: Footing; readonly willing: boolean }
    | { readonly type: "hauled" }
    | { readonly type: "initiative"; readonly roll: TestRoll }
    | { readonly type: "turn_began"; readonly round: number }
    | { readonly type: "turn_lost" | "dashed" | "fell" | "stabilised" | "vanished" }
    /** `outright` marks a member whom massive damage has left no death saves. */
    | { readonly type: "died"; readonly outright?: true }
    /** A member whose gambits give it nothing to do is about to spend its action as it sees fit. */
    | { readonly type: "improvised" }
    | { readonly type: "gambit_fired"; readonly rank: number; readonly gambit: string }
    | {
      readonly type: "attacked";
      readonly target: string;
      readonly weapon: string;
      readonly ranged: boolean;
      readonly roll: TestRoll;
      readonly ac: number;
      /** The parts of the AC that are not on the target's sheet. */
      readonly acChanges: readonly Term[];
      readonly outcome: AttackOutcome;
    }
    | {
      readonly type: "tested";
      readonly what: string;
      readonly roll: TestRoll;
      /** Absent for a roll that only sets the number for another to beat. */
      readonly dc?: number;
      readonly passed: boolean;
    }
    | {
      readonly type: "damaged";
      /** What it came to in the end, before temporary HP took their share. */
      readonly amount: number;
      readonly damageType: DamageType;
      readonly rolled: RolledAmount;
      /** What the total became after each save and defence. */
      readonly steps: readonly Term[];
      readonly absorbed: number;
      readonly hp: number;
    }
    | { readonly type: "healed"; readonly amount: number; readonly rolled: RolledAmount; readonly hp: number }
    | { readonly type: "shielded" | "mp_changed"; readonly amount: number; readonly rolled: RolledAmount }
    | {
      readonly type: "power_used";
      readonly power: string;
      readonly item: boolean;
      readonly aim: Point;
      readonly tiles: readonly Point[];
    }
    | { readonly type: "triggered"; readonly trait: string; readonly reaction: boolean; readonly zone?: true }
    | {
      readonly type: "condition_gained" | "condition_lost" | "condition_shrugged";
      readonly condition: string;
      readonly harmful: boolean;
    }
    | { readonly type: "concentration_lost"; readonly power: string }
    | { readonly type: "gained"; readonly what: string }
    /** `by` is empty for a player who cannot see the summoner. */
    | { readonly type: "summoned"; readonly by: string }
    | { readonly type: "zone_laid"; readonly zone: string }
    | { readonly type: "scenery_changed"; readonly at: Point }
    | { readonly type: "equipped" | "unequipped"; readonly item: string }
    | { readonly type: "death_save"; readonly roll: TestRoll; readonly life: Life }
    | { readonly type: "routed" | "surrendered" | "got_away" | "paid_off" }
    /** `fangs` is what the party would gain by it, or pay if it is below 0. */
    | { readonly type: "truce_offered"; readonly fangs: number }
  );
