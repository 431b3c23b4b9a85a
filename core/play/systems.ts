/** The parts of the game that follow what happens in it, and the moments at which they are called. */
import { papers } from "./papers/mod.ts";
import { contraband } from "./contraband/mod.ts";
import { companions } from "./companions/mod.ts";
import { scenes } from "./scenes/mod.ts";
import { codex } from "./codex/mod.ts";
import { quests } from "./quests/mod.ts";
import { roads } from "./roads/mod.ts";
import { crafts } from "./crafts/mod.ts";
import { sky } from "./sky/mod.ts";
import { traps } from "./traps/mod.ts";
import { delve } from "./delve/mod.ts";
import type { Learning } from "../society/knowledge/beliefs.ts";
import type { Chat } from "../society/knowledge/gossip.ts";
import { judgeDeed } from "../society/standing.ts";
import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import { journal } from "./journal/mod.ts";
import { law } from "./law/mod.ts";
import { laying, scent } from "./scent/mod.ts";
import { senses } from "./senses/mod.ts";
import { story } from "./story/mod.ts";
import { talk } from "./talk/mod.ts";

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

/** In the order that they are called. */
export function systems(): readonly System[] {
  return [
    traps,
    delve,
    sky,
    roads,
    crafts,
    scent,
    law,
    story,
    papers,
    contraband,
    quests,
    scenes,
    companions,
    laying,
    talk,
    journal,
    senses,
    codex,
  ];
}

/** What has been learnt may lead to more being learnt. */
export function drawConsequences(game: Game): void {
  for (let learning = game.learnings.shift(); learning; learning = game.learnings.shift()) {
    judgeDeed(game, learning);
    for (const system of systems()) system.onLearning?.(game, learning);
  }
}
