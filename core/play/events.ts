import type { Point } from "../math/grid.ts";
import type { Difficulty } from "../rules/challenge.ts";
import type { FightOutcome } from "../rules/combat/turns.ts";
import type { RulesEvent } from "../rules/events.ts";
import type { ItemCondition } from "../rules/items/bag.ts";
import type { Place } from "../world/place.ts";
import type { CodexEvent } from "./codex/mod.ts";
import type { CompanionsEvent } from "./companions/mod.ts";
import type { ContrabandEvent } from "./contraband/mod.ts";
import type { CraftsEvent } from "./crafts/mod.ts";
import type { DelveEvent } from "./delve/mod.ts";
import type { JournalEvent } from "./journal/mod.ts";
import type { LawEvent } from "./law/mod.ts";
import type { PapersEvent } from "./papers/mod.ts";
import type { RestKind } from "./party/rests.ts";
import type { QuestsEvent } from "./quests/mod.ts";
import type { RoadsEvent } from "./roads/mod.ts";
import type { ScenesEvent } from "./scenes/mod.ts";
import type { ScentEvent } from "./scent/mod.ts";
import type { SensesEvent } from "./senses/mod.ts";
import type { SkyEvent } from "./sky/events.ts";
import type { StoryEvent } from "./story/mod.ts";
import type { TalkEvent } from "./talk/mod.ts";
import type { TrapsEvent } from "./traps/mod.ts";

/** Something gained or left behind, by its name. */
export interface Goods {
  readonly name: string;
  readonly count: number;
}

/** How a member came out of a fight. */
export interface MemberFate {
  readonly id: string;
  readonly name: string;
  readonly fate: "standing" | "fell" | "died";
  readonly xpBefore: number;
  readonly xpAfter: number;
}

/** What a command caused, as far as the party could tell. */
export type GameEvent =
  | RulesEvent
  | TalkEvent
  | SensesEvent
  | LawEvent
  | ScentEvent
  | JournalEvent
  | StoryEvent
  | ScenesEvent
  | CompanionsEvent
  | PapersEvent
  | ContrabandEvent
  | DelveEvent
  | TrapsEvent
  | SkyEvent
  | CraftsEvent
  | RoadsEvent
  | QuestsEvent
  | CodexEvent
  /** Words called out, or overheard. */
  | { readonly type: "spoke"; readonly who: string; readonly text: string }
  | { readonly type: "set_out"; readonly seconds: number }
  | { readonly type: "travelled"; readonly to: Point }
  | { readonly type: "journey_ended"; readonly reason: "arrived" | "halted" | "foe" }
  | { readonly type: "foe_sighted"; readonly who: string; readonly count: number; readonly difficulty: Difficulty }
  | { readonly type: "discovered"; readonly name: string; readonly kind: "site" | "settlement"; readonly xp: number }
  | { readonly type: "fight_began" | "unnoticed" }
  | { readonly type: "ambushed"; readonly band: string; readonly difficulty: Difficulty }
  | {
    readonly type: "fight_ended";
    readonly outcome: FightOutcome;
    /** For each member who shared it. */
    readonly xp: number;
    readonly fangs: number;
    /** The fangs that the party paid to be let pass. */
    readonly toll: number;
    readonly dropped: readonly Goods[];
    readonly members: readonly MemberFate[];
  }
  | { readonly type: "recovered"; readonly town: string; readonly fangsBefore: number; readonly fangsAfter: number }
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
  | { readonly type: "bought" | "sold"; readonly who: string; readonly goods: readonly Goods[]; readonly fangs: number }
  | { readonly type: "haggled"; readonly who: string; readonly discount: number }
  | { readonly type: "treated"; readonly who: string; readonly fangs: number }
  | { readonly type: "hired"; readonly who: string; readonly fee: number }
  | { readonly type: "dismissed"; readonly who: string; readonly fangs: number }
  | { readonly type: "gave"; readonly who: string; readonly to: string; readonly goods: readonly Goods[] }
  | { readonly type: "gear_wore"; readonly who: string; readonly item: string; readonly condition: ItemCondition }
  | { readonly type: "mended"; readonly who: string; readonly item: string }
  | { readonly type: "refitted"; readonly who: string; readonly item: string; readonly wearer: string }
  /** The party has passed a day's march. */
  | { readonly type: "footsore" }
  | { readonly type: "rested"; readonly kind: RestKind; readonly seconds: number; readonly fangs: number }
  | { readonly type: "level_due"; readonly who: string; readonly level: number }
  | {
    readonly type: "levelled";
    readonly who: string;
    readonly level: number;
    /** What the most HP rose by. */
    readonly hp: number;
    readonly hitDie: number;
    /** The names of all that it brought, chosen or not. */
    readonly gains: readonly string[];
    /** Present if the die was rolled. */
    readonly sides?: number;
  };
