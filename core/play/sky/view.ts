import { SIGHT_RADIUS } from "../../rules/scene.ts";
import { calendar, type Season } from "../../world/clock.ts";
import { isUnderground } from "../../world/underground.ts";
import { type Game, heroOf } from "../game.ts";
import { darkSight } from "./air.ts";
import type { WeatherDef } from "./content.ts";
import { isSheltered, weatherOver } from "./weather.ts";

export interface SkyView {
  /** There is none underground. */
  readonly weather?: WeatherDef;
  /** Whether the hero is out of it. */
  readonly sheltered: boolean;
  readonly season: Season;
  /** How far the party sees, in tiles: anything at all, and what stands in lamplight. */
  readonly sight: number;
  readonly litSight: number;
}

export function skyView(game: Game): SkyView {
  const { at } = heroOf(game);
  const weather = isUnderground(at) ? undefined : weatherOver(game);
  const sheltered = isSheltered(game.ground, at);
  const litSight = weather && !sheltered ? weather.sight : SIGHT_RADIUS;
  const { season } = calendar(game.state.clock);
  return { weather, sheltered, season, sight: Math.min(litSight, darkSight(game, !weather)), litSight };
}
