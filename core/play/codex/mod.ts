/** What the party has learnt of creatures, and what it has achieved. */
import type { Table } from "../../math/table.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";

export interface CodexContent {
  readonly achievements: Table<{ readonly id: string }>;
}
export type CodexState = Record<never, never>;
export type CodexView = Record<never, never>;
export type CodexEvent = { readonly type: "codex_event" };
export const codex: System = {};
export function firstCodexState(): CodexState {
  return {};
}
export function codexView(_game: Game): CodexView {
  return {};
}
export function isCodexEvent(event: GameEvent): event is CodexEvent {
  return event.type === "codex_event";
}
export function narrateCodex(_event: CodexEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type CodexCommand = { readonly type: "codex_command" };
export function isCodexCommand(command: Command): command is CodexCommand {
  return command.type === "codex_command";
}
export function checkCodex(_game: Game, _member: Creature, _command: CodexCommand): Checked {
  return refuse("No.");
}
/** How many times something that the codex counts has happened. */
export function tallyOf(_game: Game, _what: string): number {
  return 0;
}
