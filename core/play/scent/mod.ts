import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";

export type ScentState = Record<never, never>;
export type ScentCommand = never;
export type ScentEvent = never;
export type ScentView = Record<never, never>;

export const scent: System = {};

export function firstScentState(): ScentState {
  return {};
}

export function isScentCommand(_command: Command): _command is ScentCommand {
  return false;
}

export function checkScent(_game: Game, _member: Creature, _command: ScentCommand): Checked {
  return refuse("Not yet.");
}

export function isScentEvent(_event: GameEvent): _event is ScentEvent {
  return false;
}

export function narrateScent(_event: ScentEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}

export function scentView(_game: Game, _seen: readonly Creature[]): ScentView {
  return {};
}
