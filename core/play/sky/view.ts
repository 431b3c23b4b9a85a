import { calendar, type Season } from "../../world/clock.ts";
import { isUnderground } from "../../world/underground.ts";
import { type Game, heroOf } from "../game.ts";
import type { WeatherDef } from "./content.ts";
import { weatherOver } from "./weather.ts";

export interface SkyView {
  /** There is none underground. */
  readonly weather?: Pick<WeatherDef, "id" | "name" | "icon" | "tint" | "looks">;
  readonly season: Season;
  /** How far the party sees what no lamp lights. */
  readonly sight: number;
}

export function skyView(game: Game): SkyView {
  const { id, name, icon, tint, looks } = weatherOver(game);
  const weather = isUnderground(heroOf(game).at) ? undefined : { id, name, icon, tint, looks };
  return { weather, season: calendar(game.state.clock).season, sight: 8 };
}
