/** Traps: finding them, disarming them and setting them off. */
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

export interface TrapsContent {
  readonly traps: Table<{ readonly id: string }>;
}
export type TrapsState = Record<never, never>;
export type TrapsView = Record<never, never>;
export type TrapsEvent = { readonly type: "traps_event" };
export const traps: System = {};
export function firstTrapsState(): TrapsState {
  return {};
}
export function trapsView(_game: Game): TrapsView {
  return {};
}
export function isTrapsEvent(event: GameEvent): event is TrapsEvent {
  return event.type === "traps_event";
}
export function narrateTraps(_event: TrapsEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type TrapsCommand = { readonly type: "traps_command" };
export function isTrapsCommand(command: Command): command is TrapsCommand {
  return command.type === "traps_command";
}
export function checkTraps(_game: Game, _member: Creature, _command: TrapsCommand): Checked {
  return refuse("No.");
}
export function trapsInteractions(_game: Game): Interaction[] {
  return [];
}
/** The traps that the party knows to be armed, which a planned walk goes round if it can. */
export function knownTraps(_game: Game): readonly { x: number; y: number }[] {
  return [];
}
