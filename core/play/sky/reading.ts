/** Finding out what the weather over the party has become. */
import { distance } from "../../math/grid.ts";
import { spellAt } from "../../world/sky/forecast.ts";
import { isUnderground } from "../../world/underground.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { pushCapped } from "../scent/state.ts";
import { MOST_PAST } from "./state.ts";

/** The sky is read again this far from where it last was, so that pacing along a district's edge changes nothing. */
const READING_TILES = 96;

/** A fight is fought out in the weather that it began in. */
export function readSky(game: Game): void {
  const { sky, clock, fight } = game.state;
  const { x, y } = heroOf(game).at;
  const last = sky.reading;
  if (fight || last && clock < last.until && distance(last.at, { x, y }) <= READING_TILES) return;
  const { weather, until } = spellAt(game.ground, game.content.weathers, { x, y }, clock);
  sky.reading = { weather: weather.id, at: { x, y }, until };
  if (!last || last.weather === weather.id) return;
  pushCapped(sky.past, { weather: last.weather, until: clock }, MOST_PAST);
  if (!isUnderground({ x, y })) report(game, { type: "weather_changed", weather: weather.id, text: weather.onset });
}
