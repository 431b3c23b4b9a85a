import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";

export type JournalState = Record<never, never>;
export type JournalCommand = never;
export type JournalEvent = never;
export type JournalView = Record<never, never>;

export const journal: System = {};

export function firstJournalState(): JournalState {
  return {};
}

export function isJournalCommand(_command: Command): _command is JournalCommand {
  return false;
}

export function checkJournal(_game: Game, _member: Creature, _command: JournalCommand): Checked {
  return refuse("Not yet.");
}

export function isJournalEvent(_event: GameEvent): _event is JournalEvent {
  return false;
}

export function narrateJournal(_event: JournalEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}

export function journalView(_game: Game, _seen: readonly Creature[]): JournalView {
  return {};
}
