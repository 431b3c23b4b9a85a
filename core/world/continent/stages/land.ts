/** The outline of the continent: a body with limbs, bitten by gulfs, roughened by noise and ringed by islands. */
import { length, type Point } from "../../../math/grid.ts";
import { fractalNoise, noise } from "../../../math/noise.ts";
import { MAP_SIZE } from "../../scale.ts";
import { anyDirection, type Between, drawsUnder, stepped, veered } from "../chance.ts";
import { blur, cellAt, CELLS, cellsWhere, clumps, columnOf, flood, placeOf, ranks, rowOf, stamp } from "../layers.ts";
import { Water } from "../world.ts";

const MIDDLE: Point = { x: MAP_SIZE / 2, y: MAP_SIZE / 2 };
const LAND_SHARE = [0.41, 0.46] as const;
/** Cells of open sea along each edge of the map. */
const RIM = 4;
/** Land gives out about this many cells from the edge. */
const MARGIN = 19;
/** Limbs turn back when they get this far from the middle. */
const LIMB_REACH = 94;
/** In cells: the body is bent by a warp, then given headlands, then a ragged edge. */
const WARP = 17;
const WARP_WIDTH = 55;
const ROUGHNESS = 19;
const ROUGHNESS_WIDTH = 34;
const RAGGEDNESS = 6.5;
const RAGGEDNESS_WIDTH = 9;
const ISLANDS = 9;
/** Islands stand in sea that ranks about this far below the shore. */
const OFFSHORE = 0.2;
const SMALLEST_ISLAND = 10;

/** The sea, as a `Water` for each cell. */
export function raiseLand(key: number): Uint8Array {
  const between = drawsUnder(key);
  const lift = roughen(key, layOutBody(between));
  const ranked = ranks(lift, cellsWhere(() => true));
  const seaShare = 1 - between(...LAND_SHARE);
  const land = new Float32Array(CELLS);
  for (let cell = 0; cell < CELLS; cell++) land[cell] = Number(ranked[cell]! > seaShare);
  addIslands(key, between, land, cellsWhere((cell) => Math.abs(seaShare - OFFSHORE - ranked[cell]!) < OFFSHORE / 3));
  return tidy(blur(land, 1));
}

/** For each cell, how far it lies inside a cluster of discs. */
function layOutBody(between: Between): Float32Array {
  const inside = new Float32Array(CELLS).fill(-40);
  const add = (centre: Point, radius: number) =>
    stamp(centre, radius + 40, (cell, away) => inside[cell] = Math.max(inside[cell]!, radius - away));
  const heart = stepped(MIDDLE, anyDirection(between), between(0, 34));
  add(heart, between(26, 48));
  const limbs = Math.floor(between(3, 6));
  let outward = anyDirection(between);
  for (let limb = 0; limb < limbs; limb++) {
    outward = veered(veered(outward, between(2, 4.4) / limbs), between(2, 4.4) / limbs);
    const curl = between(-0.4, 0.4);
    let heading = outward;
    let at = heart;
    for (let radius = between(26, 40); radius > 13; radius *= between(0.7, 0.98)) {
      while (length(stepped(at, heading, radius), MIDDLE) > LIMB_REACH) {
        heading = veered(heading, curl < 0 ? -0.3 : 0.3);
      }
      at = stepped(at, heading, radius);
      heading = veered(heading, curl + between(-0.3, 0.3));
      add(at, radius);
    }
  }
  for (let gulfs = between(1.5, 4); gulfs >= 1; gulfs--) cutGulf(between, inside);
  return inside;
}

function cutGulf(between: Between, inside: Float32Array): void {
  let heading = anyDirection(between);
  let at = stepped(MIDDLE, heading, -MAP_SIZE / 2);
  for (let radius = between(14, 22); radius > 7; radius *= between(0.8, 0.95)) {
    stamp(at, radius + 20, (cell, away) => inside[cell] = Math.min(inside[cell]!, 3 * (away - radius)));
    at = stepped(at, heading, radius * 0.9);
    heading = veered(heading, between(-0.5, 0.5));
  }
}

function roughen(key: number, inside: Float32Array): Float32Array {
  const lift = new Float32Array(CELLS);
  for (let y = 0, cell = 0; y < MAP_SIZE; y++) {
    for (let x = 0; x < MAP_SIZE; x++, cell++) {
      const column = Math.round(x + WARP * noise(key + 10 | 0, x / WARP_WIDTH, y / WARP_WIDTH));
      const row = Math.round(y + WARP * noise(key + 11 | 0, x / WARP_WIDTH, y / WARP_WIDTH));
      // The margin is measured through the warp as well, or coasts would run parallel to the map's edge.
      const margin = (inFromEdge(x, y) + inFromEdge(column, row)) / 2 - MARGIN;
      const headland = ROUGHNESS * fractalNoise(key, x / ROUGHNESS_WIDTH, y / ROUGHNESS_WIDTH, 2);
      const brink = Math.max(0, MARGIN - inFromEdge(x, y) + 2 * Math.max(0, 2 - headland));
      lift[cell] = Math.min(inside[cellAt(column, row)]!, margin) - brink * brink / 12 + headland +
        RAGGEDNESS * fractalNoise(key + 5 | 0, x / RAGGEDNESS_WIDTH, y / RAGGEDNESS_WIDTH, 2);
    }
  }
  return lift;
}

function inFromEdge(x: number, y: number): number {
  return Math.min(x, y, MAP_SIZE - 1 - x, MAP_SIZE - 1 - y);
}

function addIslands(key: number, between: Between, land: Float32Array, offshore: readonly number[]): void {
  for (let island = 0; island < ISLANDS; island++) {
    const centre = placeOf(offshore[Math.floor(between(0, offshore.length))] ?? 0);
    const radius = between(1.5, 3) * between(1, 2.4);
    if (length(centre, MIDDLE) > MAP_SIZE / 2 - 2 * radius) continue;
    stamp(centre, 2 * radius, (cell, away) => {
      const { x, y } = placeOf(cell);
      if (away < radius * (1 + 1.6 * fractalNoise(key + 20 | 0, x / 7, y / 7, 2))) land[cell] = 1;
    });
  }
}

/** Only water that is open to the rim is sea, and specks of land sink. */
function tidy(land: Float32Array): Uint8Array {
  const isWet = (cell: number) => land[cell]! < 0.5 || inFromEdge(columnOf(cell), rowOf(cell)) < RIM;
  const water = new Uint8Array(CELLS);
  for (const cell of flood(0, isWet)) water[cell] = Water.Sea;
  for (const island of clumps((cell) => water[cell] === Water.None)) {
    if (island.length < SMALLEST_ISLAND) { for (const cell of island) water[cell] = Water.Sea; }
  }
  return water;
}
