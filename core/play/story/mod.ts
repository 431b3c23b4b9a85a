import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";

export type StoryState = Record<never, never>;
export type StoryCommand = never;
export type StoryEvent = never;
export type StoryView = Record<never, never>;

export const story: System = {};

export function firstStoryState(): StoryState {
  return {};
}

export function isStoryCommand(_command: Command): _command is StoryCommand {
  return false;
}

export function checkStory(_game: Game, _member: Creature, _command: StoryCommand): Checked {
  return refuse("Not yet.");
}

export function isStoryEvent(_event: GameEvent): _event is StoryEvent {
  return false;
}

export function narrateStory(_event: StoryEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}

export function storyView(_game: Game, _seen: readonly Creature[]): StoryView {
  return {};
}
