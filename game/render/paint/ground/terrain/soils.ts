import { clamp, smoothstep } from "../../../../../core/math/scalar.ts";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import { type Rgb, rgb } from "../colour.ts";
import { TURN } from "../shapes.ts";
import { mottle } from "./mottle.ts";
import type { Spot } from "./spot.ts";

export enum Relief {
  None,
  Ripples,
  Drifts,
  Ledges,
  Furrows,
}

/** How a dry surface is coloured. */
export interface Soil {
  readonly surface: Surface;
  readonly colour: Rgb;
  /** The share of the biome's colour in it, so that badlands have red rock and tundra pale earth. */
  readonly biome: number;
  /** How gradually it gives way to what is beneath, from 0 for a cut edge to 0.4. */
  readonly softness: number;
  /** How far noise moves its edge. */
  readonly fray: number;
  readonly relief: Relief;
}

function soil(
  surface: Surface,
  hex: string,
  biome: number,
  softness: number,
  fray: number,
  relief = Relief.None,
): Soil {
  return { surface, colour: rgb(hex), biome, softness, fray, relief };
}

export function isPaved(surface: Surface): boolean {
  return surface === Surface.Cobble || surface === Surface.Flagstones;
}

/** From the bottom up: where two meet, the later lies on the earlier. */
export const SOILS: readonly Soil[] = [
  soil(Surface.CaveFloor, "#7c8896", 0, 0.1, 0.2, Relief.Drifts),
  soil(Surface.Gravel, "#8c8072", 0, 0.14, 0.2, Relief.Drifts),
  soil(Surface.Loam, "#a07446", 0, 0.14, 0.2, Relief.Drifts),
  soil(Surface.Chalk, "#b0b39a", 0, 0.12, 0.2, Relief.Drifts),
  soil(Surface.Grass, "#557640", 0.76, 0.3, 0.2),
  soil(Surface.TallGrass, "#41682f", 0.58, 0.3, 0.22),
  soil(Surface.ForestFloor, "#666636", 0.5, 0.34, 0.26),
  soil(Surface.Mud, "#5d503a", 0.25, 0.24, 0.22),
  soil(Surface.Sand, "#e2cd96", 0.35, 0.16, 0.22, Relief.Ripples),
  soil(Surface.Ash, "#6c6661", 0.3, 0.22, 0.26, Relief.Drifts),
  soil(Surface.Dirt, "#9c8260", 0.22, 0.11, 0.21, Relief.Drifts),
  soil(Surface.Rock, "#9d9a90", 0.35, 0.05, 0.2, Relief.Ledges),
  soil(Surface.Snow, "#e2e9f1", 0.05, 0.08, 0.22, Relief.Drifts),
  soil(Surface.Moss, "#557648", 0, 0.16, 0.3),
  soil(Surface.Straw, "#a88e52", 0, 0.2, 0.26),
  soil(Surface.Field, "#7f5f3c", 0.06, 0.05, 0.06, Relief.Furrows),
  soil(Surface.Cobble, "#958b7b", 0, 0.08, 0.06),
  soil(Surface.Flagstones, "#b0a794", 0, 0.06, 0),
];

/**
 * The light that a soil's small shapes gain or lose at a spot. Those smaller than a tile fade with `closeness`.
 */
export function reliefAt(relief: Relief, { x, y, broad }: Spot, closeness: number): number {
  switch (relief) {
    case Relief.None:
      return 0;
    case Relief.Ripples: {
      const dune = slope(x / 22, y / 13) * 0.1;
      return dune + wave(x * 0.7 + y * 1.3 + broad * 0.8) * 0.03 * closeness * Math.min(1, Math.abs(dune) * 30);
    }
    case Relief.Drifts:
      return slope(x / 8, y / 5) * 0.11 + slope(x / 2.6, y / 1.3) * 0.04 * closeness;
    case Relief.Ledges: {
      // Terraces, each of its own shade, with a face between them that is dark unless it looks to the sun.
      const height = mottle(x / 11, y / 8) * 2.6 + broad * 0.14;
      const step = height - Math.floor(height);
      const face = Math.max(0, 1 - Math.abs(step - 0.5) * 8);
      const terrace = Math.floor(height) + smoothstep(0.4, 0.6, step);
      const sun = clamp(slope(x / 11, y / 8) * 3, -1, 1);
      return terrace * 0.065 + sun * (0.07 + face * 0.26) - face * 0.13;
    }
    case Relief.Furrows:
      return wave(y * 2 + broad * 0.05 + 0.1) * 0.17 * closeness;
  }
}

function wave(turns: number): number {
  return Math.sin((turns - Math.floor(turns)) * TURN);
}

/** How much a landscape of noise faces the sun. */
function slope(x: number, y: number): number {
  return mottle(x + 0.06, y + 0.06) - mottle(x - 0.06, y - 0.06);
}
