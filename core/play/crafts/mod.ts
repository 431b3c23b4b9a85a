/** Gathering and crafting. */
import type { Table } from "../../math/table.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { Interaction } from "../views/walking.ts";

export interface CraftsContent {
  readonly recipes: Table<{ readonly id: string }>;
}
export type CraftsState = Record<never, never>;
export type CraftsView = Record<never, never>;
export type CraftsEvent = { readonly type: "crafts_event" };
export const crafts: System = {};
export function firstCraftsState(): CraftsState {
  return {};
}
export function craftsView(_game: Game): CraftsView {
  return {};
}
export function isCraftsEvent(event: GameEvent): event is CraftsEvent {
  return event.type === "crafts_event";
}
export function narrateCrafts(_event: CraftsEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type CraftsCommand = { readonly type: "crafts_command" };
export function isCraftsCommand(command: Command): command is CraftsCommand {
  return command.type === "crafts_command";
}
export function checkCrafts(_game: Game, _member: Creature, _command: CraftsCommand): Checked {
  return refuse("No.");
}
export function craftsInteractions(_game: Game): Interaction[] {
  return [];
}
