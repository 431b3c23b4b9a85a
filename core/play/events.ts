import type { Point } from "../math/grid.ts";
import type { FightOutcome } from "../rules/combat/turns.ts";
import type { RulesEvent } from "../rules/events.ts";
import type { Place } from "../world/place.ts";

/** Something gained or left behind, by its name. */
export interface Goods {
  readonly name: string;
  readonly count: number;
}

/** What a command caused, as far as the party could tell. */
export type GameEvent =
  | RulesEvent
  | { readonly type: "set_out"; readonly seconds: number }
  | { readonly type: "travelled"; readonly to: Point }
  | { readonly type: "journey_ended"; readonly reason: "arrived" | "halted" | "foe" }
  | { readonly type: "foe_sighted"; readonly who: string; readonly count: number }
  | { readonly type: "discovered"; readonly name: string; readonly kind: "site" | "settlement"; readonly xp: number }
  | { readonly type: "fight_began" }
  | {
    readonly type: "fight_ended";
    readonly outcome: FightOutcome;
    /** For each member who shared it. */
    readonly xp: number;
    readonly fangs: number;
    readonly dropped: readonly Goods[];
  }
  | { readonly type: "woke"; readonly seconds: number; readonly fangsLost: number }
  | {
    readonly type: "worked";
    readonly at: Place;
    readonly fixture: string;
    readonly verb: string;
    readonly gained?: string;
  }
  | { readonly type: "land_burnt"; readonly at: Place; readonly biome: string }
  | { readonly type: "dropped" | "took"; readonly who: string; readonly goods: readonly Goods[] }
  | { readonly type: "equipped" | "unequipped"; readonly who: string; readonly item: string }
  | { readonly type: "rested"; readonly seconds: number }
  | { readonly type: "levelled"; readonly who: string; readonly level: number };
