/** Authored companions: who they are, what they say, and where they wait. */
import type { Table } from "../../math/table.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";

export interface CompanionsContent {
  readonly companions: Table<{ readonly id: string }>;
}
export type CompanionsState = Record<never, never>;
export type CompanionsView = Record<never, never>;
export type CompanionsEvent = { readonly type: "companions_event" };
export const companions: System = {};
export function firstCompanionsState(): CompanionsState {
  return {};
}
export function companionsView(_game: Game): CompanionsView {
  return {};
}
export function isCompanionsEvent(event: GameEvent): event is CompanionsEvent {
  return event.type === "companions_event";
}
export function narrateCompanions(_event: CompanionsEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type CompanionsCommand = { readonly type: "companions_command" };
export function isCompanionsCommand(command: Command): command is CompanionsCommand {
  return command.type === "companions_command";
}
export function checkCompanions(_game: Game, _member: Creature, _command: CompanionsCommand): Checked {
  return refuse("No.");
}
export function recruit(_game: Game, _id: string): void {}
export function isWithCompanion(_game: Game, _id: string): boolean {
  return false;
}
