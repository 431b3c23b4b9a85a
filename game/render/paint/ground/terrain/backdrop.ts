/** The slow fields under the tiles, which are costly to ask for and so are sampled on a coarse lattice. */
import type { Rect } from "../../../../../core/math/grid.ts";

import { biomeTileAt, heightAt, shoreAt } from "../../../../../core/world/continent/sample.ts";
import { Water } from "../../../../../core/world/continent/world.ts";
import type { Ground } from "../../../../../core/world/ground/ground.ts";
import { eachTile, indexIn } from "../area.ts";
import { type Rgb, rgb } from "../colour.ts";
import { bilinear } from "./field.ts";
import { mottle } from "./mottle.ts";

export interface Backdrop {
  /** The biome's colour. */
  readonly red: Float32Array;
  readonly green: Float32Array;
  readonly blue: Float32Array;
  /** About 1: more on slopes that face the sun. */
  readonly light: Float32Array;
  /** Tiles from the sea or a lake. */
  readonly shore: Float32Array;
}

const SPACING = 4;
/** Brightness gained for each unit of height that the land climbs, per tile, away from the sun. */
const HILL_SHADING = 55;
const MOST_SHADING = 0.17;
/** The map's heights are too smooth to read from close by, so gentle swells are added. */
const SWELL = { tiles: 26, height: 0.004 };
/** Drifts of drier and lusher growth. */
const DRIFT = { tiles: 37, red: 0.075, green: 0.025, blue: -0.03 };
const SEA_BED = rgb("#b9ab7c");

export function backdropOf(ground: Ground, area: Rect): Backdrop {
  const { world } = ground;
  const [west, north] = [Math.floor(area.x / SPACING) - 1, Math.floor(area.y / SPACING) - 1];
  const width = Math.ceil((area.x + area.width) / SPACING) + 2 - west;
  const lattice = { x: west, y: north, width, height: Math.ceil((area.y + area.height) / SPACING) + 2 - north };

  const colours: (Rgb | undefined)[] = [];
  const heights: number[] = [];
  eachTile(lattice, (column, row) => {
    const [x, y] = [column * SPACING, row * SPACING];
    const tile = biomeTileAt(world, x, y);
    colours.push(world.water[tile] === Water.None ? rgb(ground.biomeOfWorldTile(tile).colour) : undefined);
    heights.push(heightAt(world, x, y) + mottle(x / SWELL.tiles, y / SWELL.tiles) * SWELL.height);
  });

  const coarse = blank(colours.length);
  eachTile({ x: west + 1, y: north + 1, width: width - 2, height: lattice.height - 2 }, (column, row) => {
    const at = indexIn(lattice, column, row);
    const [x, y] = [column * SPACING, row * SPACING];
    const [red, green, blue] = averageRound(colours, at, width);
    const dryness = green > red ? mottle(y / DRIFT.tiles, x / DRIFT.tiles) * Math.min(1, (green - red) / 20) : 0;
    const climb = ((heights[at + width + 1] ?? 0) - (heights[at - width - 1] ?? 0)) / (2 * SPACING);
    coarse.red[at] = red * (1 + dryness * DRIFT.red);
    coarse.green[at] = green * (1 + dryness * DRIFT.green);
    coarse.blue[at] = blue * (1 + dryness * DRIFT.blue);
    coarse.light[at] = 1 + Math.tanh(climb * HILL_SHADING / MOST_SHADING) * MOST_SHADING;
    coarse.shore[at] = shoreAt(world, x, y);
  });

  const refine = (field: Float32Array): Float32Array => refined(field, lattice, area);
  const { red, green, blue, light, shore } = coarse;
  return { red: refine(red), green: refine(green), blue: refine(blue), light: refine(light), shore: refine(shore) };
}

function blank(size: number): Backdrop {
  const field = (): Float32Array => new Float32Array(size);
  return { red: field(), green: field(), blue: field(), light: field(), shore: field() };
}

/** Water is left out, or its blue would stain the coast. */
function averageRound(colours: readonly (Rgb | undefined)[], at: number, width: number): Rgb {
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (let row = at - width; row <= at + width; row += width) {
    for (let i = row - 1; i <= row + 1; i++) {
      const colour = colours[i];
      if (!colour) continue;
      red += colour[0];
      green += colour[1];
      blue += colour[2];
      count++;
    }
  }
  return count ? [red / count, green / count, blue / count] : SEA_BED;
}

function refined(coarse: Float32Array, lattice: Rect, area: Rect): Float32Array {
  const fine = new Float32Array(area.width * area.height);
  for (let y = 0, at = 0; y < area.height; y++) {
    const v = (area.y + y + 0.5) / SPACING - lattice.y;
    for (let x = 0; x < area.width; x++) {
      const u = (area.x + x + 0.5) / SPACING - lattice.x;
      fine[at++] = bilinear(coarse, (v | 0) * lattice.width + (u | 0), lattice.width, u - (u | 0), v - (v | 0));
    }
  }
  return fine;
}
