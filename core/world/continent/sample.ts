/** The smooth fields under both the map's picture and the ground. Points are in tiles and may lie off the map. */
import { nearestTile } from "../../math/grid.ts";
import { noise } from "../../math/noise.ts";
import { clamp } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import { WORLD_TILE } from "../scale.ts";
import { distancesTo } from "./distances.ts";
import { blur, cellAt, CELLS, cellsWhere, cellUnder, placeOf, sampleLayer } from "./layers.ts";
import { PEAK_HEIGHT, Water, type World } from "./world.ts";

/** The part of a world that fixes its shores. */
export type Coast = Pick<World, "seed" | "water">;

/** `shoreAt` goes no further from 0 than this. */
const SHORE_REACH = 1000;
/** Coves and spits wander up to about this many tiles from the line that the world tiles give. */
const COVE_DEPTH = 11;
const COVE_WIDTH = 52;
const RIPPLE_DEPTH = 3;
const RIPPLE_WIDTH = 17;
/** Beyond this distance from a shore, its coves no longer show in the field. */
const COVES_FADE = 320;

const BORDER_WARP = 13;
const BORDER_WIDTH = 24;

interface Shores {
  readonly key: number;
  /** Tiles from each cell's centre to the shore, negative in water. */
  readonly distances: Float32Array;
}

const shoresByWater = new WeakMap<Uint8Array, Shores>();

/** Takes the `shoreLayer` that another thread has measured for a copy of this world. */
export function keepShores({ seed, water }: Coast, distances: Float32Array): Shores {
  const shores = { key: streamKey(seed, "shore"), distances };
  shoresByWater.set(water, shores);
  return shores;
}

function shoresOf(coast: Coast): Shores {
  return shoresByWater.get(coast.water) ?? keepShores(coast, measureShores(coast.water));
}

function measureShores(water: Uint8Array): Float32Array {
  const toWater = distancesTo(cellsWhere((cell) => water[cell] !== Water.None));
  const toLand = distancesTo(cellsWhere((cell) => water[cell] === Water.None));
  const distances = new Float32Array(CELLS);
  for (let cell = 0; cell < CELLS; cell++) {
    const cells = water[cell] === Water.None ? toWater[cell]! - 0.5 : 0.5 - toLand[cell]!;
    distances[cell] = clamp(cells * WORLD_TILE, -SHORE_REACH, SHORE_REACH);
  }
  return blur(distances, 1);
}

/** `shoreAt` for the centre of every cell, without the coves. Not to be changed. */
export function shoreLayer(world: Coast): Float32Array {
  return shoresOf(world).distances;
}

/** About how many tiles away the nearest sea or lake shore is: positive on land, negative in water. */
export function shoreAt(world: Coast, x: number, y: number): number {
  const { key, distances } = shoresOf(world);
  const smooth = sampleLayer(distances, x, y);
  const nearness = 1 - Math.abs(smooth) / COVES_FADE;
  if (nearness <= 0) return smooth;
  const coves = COVE_DEPTH * noise(key, x / COVE_WIDTH, y / COVE_WIDTH);
  const ripples = RIPPLE_DEPTH * noise(key + 1 | 0, x / RIPPLE_WIDTH, y / RIPPLE_WIDTH);
  return smooth + (coves + ripples) * nearness;
}

/** From 0 at sea level to 1 at the highest peak. */
export function heightAt(world: Pick<World, "height">, x: number, y: number): number {
  return sampleLayer(world.height, x, y) / PEAK_HEIGHT;
}

/** Noise is mostly small, so it is stretched to use the whole warp, and eased so as never to pass it. */
function borderShift(key: number, u: number, v: number): number {
  const stretched = 2.2 * noise(key, u, v);
  return BORDER_WARP * stretched / Math.sqrt(1 + stretched * stretched);
}

/** The world tile whose biome shows at a point. Borders wander, and a dry point always gets a land tile. */
export function biomeTileAt(world: Coast, x: number, y: number): number {
  const { key } = shoresOf(world);
  // The noise is read on a slant, or it would vanish in step with the grid that it is there to hide.
  const u = (0.8 * x + 0.6 * y) / BORDER_WIDTH;
  const v = (0.8 * y - 0.6 * x) / BORDER_WIDTH;
  const cell = cellUnder(x + borderShift(key + 2 | 0, u, v), y + borderShift(key + 3 | 0, u, v));
  if (world.water[cell] === Water.None || shoreAt(world, x, y) < 0) return cell;
  const land = nearestTile(placeOf(cell), 4, (tile) => world.water[cellAt(tile.x, tile.y)] === Water.None);
  return land ? cellAt(land.x, land.y) : cell;
}
