/** Moments of the story that wait on a choice, and its endings. */
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";

export type { ScenesContent } from "./content.ts";
export type ScenesState = Record<never, never>;
export type ScenesView = Record<never, never>;
export type ScenesEvent = { readonly type: "scenes_event" };
export const scenes: System = {};
export function firstScenesState(): ScenesState {
  return {};
}
export function scenesView(_game: Game): ScenesView {
  return {};
}
export function isScenesEvent(event: GameEvent): event is ScenesEvent {
  return event.type === "scenes_event";
}
export function narrateScenes(_event: ScenesEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
export type ScenesCommand = { readonly type: "scenes_command" };
export function isScenesCommand(command: Command): command is ScenesCommand {
  return command.type === "scenes_command";
}
export function checkScenes(_game: Game, _member: Creature, _command: ScenesCommand): Checked {
  return refuse("No.");
}
