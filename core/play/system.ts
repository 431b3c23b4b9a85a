/** What a part of the game does to follow what happens in it. */
import type { Learning } from "../society/knowledge/beliefs.ts";
import type { Chat } from "../society/knowledge/gossip.ts";
import { judgeDeed } from "../society/standing.ts";
import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";

export interface System {
  /** On each whole minute, with the meetings just held in the town that the party is in. */
  readonly onMinute?: (game: Game, chats: readonly Chat[]) => void;
  /** Anyone, anywhere, has just learnt something. */
  readonly onLearning?: (game: Game, learning: Learning) => void;
  /** The party has just been told of an event. Whoever it is about is still in the state. */
  readonly onEvent?: (game: Game, event: GameEvent) => void;
  /** After each command, once everyone stands where it left them. `game.events` holds what it has caused. */
  readonly onStock?: (game: Game) => void;
}

/** What has been learnt may lead to more being learnt. */
export function drawConsequences(game: Game): void {
  for (let learning = game.learnings.shift(); learning; learning = game.learnings.shift()) {
    judgeDeed(game, learning);
    for (const system of game.systems) system.onLearning?.(game, learning);
  }
}
