/** Documents to read, and what can be spotted in them. */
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

export interface PapersContent {
  readonly papers: Table<{ readonly id: string }>;
}
export type PapersState = Record<never, never>;
export type PapersView = Record<never, never>;
export type PapersEvent = { readonly type: "papers_event" };
export const papers: System = {};
export function firstPapersState(): PapersState {
  return {};
}
export function papersView(_game: Game): PapersView {
  return {};
}
export function isPapersEvent(event: GameEvent): event is PapersEvent {
  return event.type === "papers_event";
}
export function narratePapers(_event: PapersEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type PapersCommand = { readonly type: "papers_command" };
export function isPapersCommand(command: Command): command is PapersCommand {
  return command.type === "papers_command";
}
export function checkPapers(_game: Game, _member: Creature, _command: PapersCommand): Checked {
  return refuse("No.");
}
export function papersInteractions(_game: Game): Interaction[] {
  return [];
}
export function givePaper(_game: Game, _id: string): void {}
