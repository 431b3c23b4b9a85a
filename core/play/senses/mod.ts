import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { Game } from "../game.ts";
import type { System } from "../systems.ts";

export { isSensesEvent, narrateSenses, type SensesEvent } from "./events.ts";

export type SensesState = Record<never, never>;
export type SensesCommand = never;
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

export function sensesView(_game: Game, _seen: readonly Creature[]): SensesView {
  return {};
}
