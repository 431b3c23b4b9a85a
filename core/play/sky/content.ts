import type { Table } from "../../math/table.ts";
import type { Modifier } from "../../rules/effects/modifier.ts";
import type { Climate } from "../../world/sky/forecast.ts";

/** What the renderer can draw in the air. */
export const WEATHER_LOOKS = [
  "cloud_shadows",
  "rain",
  "downpour",
  "lightning",
  "fog",
  "snow",
  "driving_snow",
  "sand",
  "leaves",
  "shimmer",
  "ash",
] as const;

export type WeatherLook = typeof WEATHER_LOOKS[number];

export interface WeatherDef extends Climate {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly night_icon?: string;
  /** The line in the log when it sets in. */
  readonly onset: string;
  /** The percentage of its pace that is left to a party outdoors. */
  readonly pace: number;
  /** How far anyone sees through it, in tiles. */
  readonly sight: number;
  /** How fast trails in the open fade, as a multiple of the usual. */
  readonly scent_fade: number;
  /** They lie on everyone who is not under a roof. */
  readonly modifiers: readonly Modifier[];
  /** The colour that it multiplies the daylight by. */
  readonly tint: string;
  readonly looks: readonly WeatherLook[];
}

export interface SkyContent {
  readonly weathers: Table<WeatherDef>;
}
