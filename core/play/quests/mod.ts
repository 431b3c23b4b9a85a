/** Quests, and the contracts that towns offer. */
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

export interface QuestsContent {
  readonly quests: Table<{ readonly id: string }>;
}
export type QuestsState = Record<never, never>;
export type QuestsView = Record<never, never>;
export type QuestsEvent = { readonly type: "quests_event" };
export const quests: System = {};
export function firstQuestsState(): QuestsState {
  return {};
}
export function questsView(_game: Game): QuestsView {
  return {};
}
export function isQuestsEvent(event: GameEvent): event is QuestsEvent {
  return event.type === "quests_event";
}
export function narrateQuests(_event: QuestsEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type QuestsCommand = { readonly type: "quests_command" };
export function isQuestsCommand(command: Command): command is QuestsCommand {
  return command.type === "quests_command";
}
export function checkQuests(_game: Game, _member: Creature, _command: QuestsCommand): Checked {
  return refuse("No.");
}
export function questsInteractions(_game: Game): Interaction[] {
  return [];
}
export function beginQuest(_game: Game, _id: string, _occasion: unknown): boolean {
  return false;
}
