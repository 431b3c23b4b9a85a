/** Warmth by latitude and height, and rain that one prevailing wind carries in from the sea. */
import { fractalNoise } from "../../../math/noise.ts";
import { MAP_SIZE } from "../../scale.ts";
import { drawsUnder } from "../chance.ts";
import { blur, cellAt, CELLS, columnOf, rankBytes, rowOf } from "../layers.ts";
import { PEAK_HEIGHT, Water } from "../world.ts";
import type { Drainage } from "./drainage.ts";

/** The highest peak is as cold as land this share of the map further north. */
const LAPSE = 0.55;
/** The share of its missing moisture that the air regains over a cell of water. */
const EVAPORATION = 0.09;
/** The share of its moisture that the air drops on a level cell. */
const DRIZZLE = 0.003;
/** The further share that it drops in climbing from sea level to the highest peak. */
const WRINGING = 1.2;
/** How much chance has to say beside the wind. It leaves woods on dry plains and clearings on wet coasts. */
const SHOWERS = 0.62;

export interface Climate {
  readonly temperature: Uint8Array;
  /** 0 to 255, by rank among the land. */
  readonly rain: Uint8Array;
}

export function settleClimate(key: number, drainage: Drainage): Climate {
  const { height, upward } = drainage;
  const between = drawsUnder(key);
  const tilt = between(-0.35, 0.35);
  const rain = blur(carryRain(drainage, between(0, 1) < 0.6 ? 1 : -1, between(-0.3, 0.3)), 3);
  const warmth = new Float32Array(CELLS);
  for (const cell of upward) {
    const x = columnOf(cell), y = rowOf(cell);
    warmth[cell] = (y + tilt * x) / MAP_SIZE - LAPSE * height[cell]! / PEAK_HEIGHT +
      0.13 * fractalNoise(key, x / 30, y / 30, 3);
    rain[cell]! += SHOWERS * fractalNoise(key + 10 | 0, x / 21, y / 21, 3);
  }
  return { temperature: rankBytes(warmth, upward), rain: rankBytes(rain, upward) };
}

/** Blows air across the map, east (1) or west (-1), drifting south by `slant`. It rains as it climbs, and is dry beyond. */
export function carryRain(land: Pick<Drainage, "height" | "water">, heading: number, slant: number): Float32Array {
  const { height, water } = land;
  const humidity = new Float32Array(CELLS).fill(1);
  const rain = new Float32Array(CELLS);
  for (let step = 1; step < MAP_SIZE; step++) {
    const column = heading > 0 ? step : MAP_SIZE - 1 - step;
    for (let row = 0; row < MAP_SIZE; row++) {
      const cell = row * MAP_SIZE + column;
      const upwind = cell - heading;
      const air = (humidity[upwind]! + humidity[cellAt(column - heading, row - 1)]! * (1 + 3 * slant) +
        humidity[cellAt(column - heading, row + 1)]! * (1 - 3 * slant)) / 3;
      const climb = Math.max(0, height[cell]! - height[upwind]!) / PEAK_HEIGHT;
      const fallen = air * (DRIZZLE + WRINGING * climb * (0.4 + height[cell]! / PEAK_HEIGHT));
      humidity[cell] = water[cell] === Water.None ? air - fallen : air + (1 - air) * EVAPORATION;
      rain[cell] = 0.7 * air + 6 * fallen;
    }
  }
  return rain;
}
