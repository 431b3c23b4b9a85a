import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";

export type TalkState = Record<never, never>;
export type TalkCommand = never;
export type TalkEvent = never;
export type TalkView = Record<never, never>;

export const talk: System = {};

export function firstTalkState(): TalkState {
  return {};
}

export function isTalkCommand(_command: Command): _command is TalkCommand {
  return false;
}

export function checkTalk(_game: Game, _member: Creature, _command: TalkCommand): Checked {
  return refuse("Not yet.");
}

export function isTalkEvent(_event: GameEvent): _event is TalkEvent {
  return false;
}

export function narrateTalk(_event: TalkEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}

export function talkView(_game: Game, _seen: readonly Creature[]): TalkView {
  return {};
}
