/** What happens on the road, and the ways of not walking it. */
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

export interface RoadsContent {
  readonly travel_events: Table<{ readonly id: string }>;
}
export type RoadsState = Record<never, never>;
export type RoadsView = Record<never, never>;
export type RoadsEvent = { readonly type: "roads_event" };
export const roads: System = {};
export function firstRoadsState(): RoadsState {
  return {};
}
export function roadsView(_game: Game): RoadsView {
  return {};
}
export function isRoadsEvent(event: GameEvent): event is RoadsEvent {
  return event.type === "roads_event";
}
export function narrateRoads(_event: RoadsEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type RoadsCommand = { readonly type: "roads_command" };
export function isRoadsCommand(command: Command): command is RoadsCommand {
  return command.type === "roads_command";
}
export function checkRoads(_game: Game, _member: Creature, _command: RoadsCommand): Checked {
  return refuse("No.");
}
export function roadsInteractions(_game: Game): Interaction[] {
  return [];
}
export function isMounted(_game: Game): boolean {
  return false;
}
