/** A game under a chosen sky, for tests, benches and pictures. */
import { takeStock } from "../../core/play/apply.ts";
import { type Game, heroOf } from "../../core/play/game.ts";
import { DAY, DAYS_IN_SEASON, HOUR, type Season, SEASONS } from "../../core/world/clock.ts";

export interface Sky {
  /** An id in `weathers`. */
  readonly weather: string;
  readonly hour: number;
  readonly season?: Season;
}

/**
 * Sets the clock to that hour of the season's second day. The weather holds for a day, or until the party has gone a
 * good way, so move the party first. Any game will do, such as one from `stagedParty` or `stagedFight`.
 */
export function stagedSky(game: Game, { weather, hour, season = "spring" }: Sky): Game {
  const { state } = game;
  const { x, y } = heroOf(game).at;
  state.clock = (SEASONS.indexOf(season) * DAYS_IN_SEASON + 1) * DAY + hour * HOUR;
  state.sky.reading = { weather, at: { x, y }, until: state.clock + DAY };
  state.sky.past.length = 0;
  takeStock(game);
  return game;
}
