import { forgetStaleNews } from "../society/knowledge/forgetting.ts";
import { gossip } from "../society/knowledge/gossip.ts";
import { forgetDetours } from "../society/people/detours.ts";
import { DAY, MINUTE } from "../world/clock.ts";
import { type Game, heroOf } from "./game.ts";
import { drawConsequences } from "./system.ts";

/** The games whose clocks are being moved. */
const passing = new WeakSet<Game>();

/** A delay that falls while time is already passing is lost in it, or the clock would run on and then back. */
export function delay(game: Game, seconds: number): void {
  if (!passing.has(game)) advance(game, seconds);
}

/**
 * Moves the clock. Everything that takes time goes through here, and nothing does during a fight. People act on the
 * whole minute, so that it makes no difference to them how a day is sliced.
 */
export function advance(game: Game, seconds: number): void {
  passing.add(game);
  try {
    passMinutes(game, seconds);
  } finally {
    passing.delete(game);
  }
}

function passMinutes(game: Game, seconds: number): void {
  const { state } = game;
  const until = state.clock + seconds;
  const { x, y } = heroOf(game).at;
  const watched = game.ground.settlementAt(x, y)?.id;
  drawConsequences(game);
  for (let minute = (Math.floor(state.clock / MINUTE) + 1) * MINUTE; minute <= until; minute += MINUTE) {
    state.clock = minute;
    forgetDetours(game);
    if (minute % DAY === 0) forgetStaleNews(game);
    const chats = gossip(game, watched);
    for (const system of game.systems) system.onMinute?.(game, chats);
    drawConsequences(game);
  }
  state.clock = until;
}
