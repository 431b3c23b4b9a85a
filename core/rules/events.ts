import type { Footing, Life } from "./creature.ts";
import type { D20 } from "./d20.ts";
import type { DamageType } from "./damage_types.ts";
import type { Tally } from "./tally.ts";

export type AttackOutcome = "miss" | "hit" | "critical";

/** Dice as they fell, with the flat terms added to them. */
export interface RolledAmount {
  readonly dice: readonly { readonly label: string; readonly sides: number; readonly faces: readonly number[] }[];
  readonly bonus: Tally;
  readonly total: number;
}

/** What the rules report. `who` is the id of the creature that an event is about. */
export type RulesEvent =
  & { readonly who: string }
  & (
    | { readonly type: "moved"; readonly from: Footing; readonly to: Footing }
    | { readonly type: "initiative"; readonly d20: D20; readonly bonus: Tally }
    | { readonly type: "turn_began"; readonly round: number }
    | { readonly type: "dashed" }
    | {
      readonly type: "attacked";
      readonly target: string;
      readonly weapon: string;
      readonly ranged: boolean;
      readonly d20: D20;
      readonly toHit: Tally;
      readonly ac: number;
      readonly outcome: AttackOutcome;
    }
    | {
      readonly type: "damaged";
      readonly amount: number;
      readonly damageType: DamageType;
      readonly rolled: RolledAmount;
      readonly hp: number;
    }
    | { readonly type: "healed"; readonly amount: number; readonly rolled: RolledAmount; readonly hp: number }
    | { readonly type: "item_used"; readonly item: string }
    | { readonly type: "fell" }
    | { readonly type: "death_save"; readonly d20: D20; readonly life: Life }
    | { readonly type: "died" }
  );
