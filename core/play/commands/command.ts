import type { Point } from "../../math/grid.ts";
import type { Gambit } from "../../rules/ai/gambit.ts";
import type { Action } from "../../rules/combat/actions.ts";
import type { Possession } from "../../rules/items/holdings.ts";
import type { CodexCommand } from "../codex/mod.ts";
import type { CompanionsCommand } from "../companions/mod.ts";
import type { ContrabandCommand } from "../contraband/mod.ts";
import type { CraftsCommand } from "../crafts/mod.ts";
import type { DelveCommand } from "../delve/mod.ts";
import type { JournalCommand } from "../journal/mod.ts";
import type { LawCommand } from "../law/mod.ts";
import type { LessonsCommand } from "../lessons/mod.ts";
import type { PapersCommand } from "../papers/mod.ts";
import type { RestKind } from "../party/rests.ts";
import type { QuestsCommand } from "../quests/mod.ts";
import type { RoadsCommand } from "../roads/mod.ts";
import type { ScenesCommand } from "../scenes/mod.ts";
import type { ScentCommand } from "../scent/mod.ts";
import type { SensesCommand } from "../senses/mod.ts";
import type { TalkCommand } from "../talk/mod.ts";
import type { TrapsCommand } from "../traps/mod.ts";
import type { Parting, Taking } from "./belongings.ts";
import type { LevelUp } from "./level_up.ts";
import type { HitDice } from "./rest.ts";
import type { Deal } from "./trade.ts";

/** What the party can do outside a fight. */
export type Errand =
  /** One tile, in any of the eight directions. */
  | { readonly type: "step"; readonly dx: number; readonly dy: number }
  /** Sets out across the map. Each `proceed` then walks one leg, and any other errand ends the journey. */
  | { readonly type: "travel"; readonly to: Point }
  | { readonly type: "halt" }
  | { readonly type: "sneak"; readonly on: boolean }
  /** Starts a fight with the foes in sight, from where the party stands. */
  | { readonly type: "engage" }
  /** Works away a fixture beside the hero, such as by chopping a tree. */
  | { readonly type: "work"; readonly at: Point }
  | { readonly type: "burn" }
  | { readonly type: "drop" } & Parting
  | { readonly type: "give"; readonly to: string } & Parting
  /** Picks things up from a tile within reach. */
  | { readonly type: "take" } & Taking
  | { readonly type: "unequip" | "mend" | "refit" } & Possession
  | { readonly type: "rename"; readonly name: string } & Possession
  | { readonly type: "grip"; readonly hands: 1 | 2 }
  | Deal
  | TalkCommand
  | SensesCommand
  | LawCommand
  | ScentCommand
  | JournalCommand
  | ScenesCommand
  | CompanionsCommand
  | LessonsCommand
  | PapersCommand
  | ContrabandCommand
  | DelveCommand
  | TrapsCommand
  | CraftsCommand
  | RoadsCommand
  | QuestsCommand
  | CodexCommand
  | { readonly type: "hire"; readonly recruit: string }
  | { readonly type: "dismiss" }
  /** Left out, the kind is a camp. */
  | { readonly type: "rest"; readonly kind?: RestKind; readonly dice?: HitDice }
  | { readonly type: "level_up" } & LevelUp
  /** Has a member take each level as it falls due, with the suggested choices. */
  | { readonly type: "auto_level"; readonly on: boolean };

/** How the party is to fight and march. These take no time, and can be given at any moment. */
export type Order =
  | { readonly type: "set_gambits"; readonly gambits: readonly Gambit[] }
  | { readonly type: "set_automatic"; readonly on: boolean }
  | { readonly type: "set_reaction"; readonly reaction: string; readonly on: boolean }
  /** Whether journeys go on past a day's march. */
  | { readonly type: "force_march"; readonly on: boolean }
  /** Hands the present fight to the gambits, or takes it back. */
  | { readonly type: "delegate"; readonly on: boolean };

/**
 * Everything that can be asked of a game. `proceed` lets the next leg of a journey happen, or a turn that the player
 * does not steer. `who` is the id of the member that an order, or a command outside a fight, is for. It defaults to the hero.
 */
export type Command =
  & { readonly who?: string }
  & (Errand | Order | Action | { readonly type: "proceed" | "undo" | "accept_truce" });
