/** What the weather does to trails. They are all near the party, so it is the weather that the party has had. */
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Game } from "../game.ts";
import { isSheltered, weatherOver } from "./weather.ts";

/** The seconds of ordinary air that would fade scent on a tile as much as it has faded since some time. */
export function weathered(game: Game, at: Point, since: number): number {
  const { content: { weathers }, ground, state: { clock, sky: { past } } } = game;
  let [worn, from] = [0, since];
  for (const { weather, until } of past) {
    if (until <= from) continue;
    worn += (until - from) * entry(weathers, weather).scent_fade;
    from = until;
  }
  worn += (clock - from) * weatherOver(game).scent_fade;
  return worn === clock - since || isSheltered(ground, at) ? clock - since : worn;
}

/** The most by which the weather can have drawn out the life of a trail that lasts so many seconds. */
export function longestHeld(game: Game, lasts: number): number {
  const { content: { weathers }, state: { clock, sky: { past } } } = game;
  let slowest = Math.min(1, weatherOver(game).scent_fade);
  for (const { weather, until } of past.toReversed()) {
    if (clock - until < lasts / slowest) slowest = Math.min(slowest, entry(weathers, weather).scent_fade);
  }
  return Math.ceil(lasts / slowest);
}
