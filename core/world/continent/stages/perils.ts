/** How many hostile creatures live in each place, and how fierce they are. */
import { distance } from "../../../math/grid.ts";
import { noise } from "../../../math/noise.ts";
import { clamp, lerp, smoothstep } from "../../../math/scalar.ts";
import { CHUNK_SIZE, MAP_SIZE, WORLD_TILE } from "../../scale.ts";
import type { BiomeDef } from "../content.ts";
import { distancesTo } from "../distances.ts";
import { CELLS, cellsWhere, cellUnder, columnOf, placeOf, rowOf } from "../layers.ts";
import { segmentsOf, walk } from "../lines.ts";
import { Water, type World } from "../world.ts";

/** Nothing hostile lives within the first of these distances from a town's square; by the second, the town is forgotten. */
const PATROLLED = [4, 11] as const;
/** The share of creatures that stay beside a road. */
const ROADSIDE = 0.55;
/** Densities are rounded to this, to keep saves small. */
const DENSITY_STEP = 16;

const START_CELLS_PER_ZONE = 50;
const FAR_FROM_ROAD = 8;
const FAR_FROM_TOWN = 16;
const DEEPEST_ZONE = 4;
const CHUNK_CELLS = CHUNK_SIZE / WORLD_TILE;

/** For each cell, how many cells away the nearest of each is. */
export interface Remoteness {
  readonly road: Float32Array;
  readonly town: Float32Array;
}

export function measureRemoteness({ roads, settlements }: Pick<World, "roads" | "settlements">): Remoteness {
  const paved: number[] = [];
  for (const segment of roads.flatMap(segmentsOf)) walk(segment, WORLD_TILE / 2, (x, y) => paved.push(cellUnder(x, y)));
  return { road: distancesTo(paved), town: distancesTo(settlements.map(({ x, y }) => cellUnder(x, y))) };
}

export function spreadEncounters(
  key: number,
  water: Uint8Array,
  { road, town }: Remoteness,
  biomeAt: (cell: number) => BiomeDef,
): Uint8Array {
  const encounters = new Uint8Array(CELLS);
  for (const cell of cellsWhere((cell) => water[cell] === Water.None)) {
    const haunts = 1 + 0.4 * noise(key, columnOf(cell) / 12, rowOf(cell) / 12);
    const density = biomeAt(cell).wildness * haunts * smoothstep(...PATROLLED, town[cell]!) *
      lerp(ROADSIDE, 1, smoothstep(0, 5, road[cell]!));
    encounters[cell] = Math.min(255, Math.ceil(density * 255 / DENSITY_STEP) * DENSITY_STEP);
  }
  return encounters;
}

/** Each chunk takes the zone of the cell at its centre, which is its south-eastern one. */
export function zoneDanger(start: number, { road, town }: Remoteness, biomeAt: (cell: number) => BiomeDef): Uint8Array {
  const danger = new Uint8Array(CELLS);
  const home = placeOf(start);
  for (let y = 0; y < MAP_SIZE; y += CHUNK_CELLS) {
    for (let x = 0; x < MAP_SIZE; x += CHUNK_CELLS) {
      const centre = { x: x + CHUNK_CELLS / 2, y: y + CHUNK_CELLS / 2 };
      const cell = centre.y * MAP_SIZE + centre.x;
      const zone = Math.floor(distance(centre, home) / START_CELLS_PER_ZONE) + Number(road[cell]! > FAR_FROM_ROAD) +
        Number(town[cell]! > FAR_FROM_TOWN) + biomeAt(cell).danger;
      for (let row = y; row < y + CHUNK_CELLS; row++) {
        for (let column = x; column < x + CHUNK_CELLS; column++) {
          danger[row * MAP_SIZE + column] = clamp(zone, 0, DEEPEST_ZONE);
        }
      }
    }
  }
  return danger;
}
