/** Going under the ground: stairs, locks, secret doors, caches, climbs, hazards and lore. */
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

export interface DelveContent {
  readonly lore: Table<{ readonly id: string }>;
}
export type DelveState = Record<never, never>;
export type DelveView = Record<never, never>;
export type DelveEvent = { readonly type: "delve_event" };
export const delve: System = {};
export function firstDelveState(): DelveState {
  return {};
}
export function delveView(_game: Game): DelveView {
  return {};
}
export function isDelveEvent(event: GameEvent): event is DelveEvent {
  return event.type === "delve_event";
}
export function narrateDelve(_event: DelveEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type DelveCommand = { readonly type: "delve_command" };
export function isDelveCommand(command: Command): command is DelveCommand {
  return command.type === "delve_command";
}
export function checkDelve(_game: Game, _member: Creature, _command: DelveCommand): Checked {
  return refuse("No.");
}
export function delveInteractions(_game: Game): Interaction[] {
  return [];
}
/** Whether a dungeon's boss is no more, or for one with no boss, whether its prize is taken. */
export function isCleared(_game: Game, _id: string): boolean {
  return false;
}
/** The ids in `lore` that have been read, oldest first. */
export function loreRead(_game: Game): readonly string[] {
  return [];
}
