import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";

export type SensesState = Record<never, never>;
export type SensesCommand = never;
export type SensesEvent = never;
export type SensesView = Record<never, never>;

export const senses: System = {};

export function firstSensesState(): SensesState {
  return {};
}

export function isSensesCommand(_command: Command): _command is SensesCommand {
  return false;
}

export function checkSenses(_game: Game, _member: Creature, _command: SensesCommand): Checked {
  return refuse("Not yet.");
}

export function isSensesEvent(_event: GameEvent): _event is SensesEvent {
  return false;
}

export function narrateSenses(_event: SensesEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}

export function sensesView(_game: Game, _seen: readonly Creature[]): SensesView {
  return {};
}
