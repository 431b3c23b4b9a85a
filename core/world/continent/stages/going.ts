/**
 * What it costs to lay a road through each cell. Every cell that a river touches is a wall, except for a few where it
 * runs square to the grid. A path cannot cut a wall's corner, so it has to cross those straight, from bank to bank.
 */
import { noise } from "../../../math/noise.ts";
import { WALL } from "../../../math/path.ts";
import { MAP_SIZE } from "../../scale.ts";
import type { BiomeDef } from "../content.ts";
import { CELLS, cellsWhere, cellUnder, centreOf, columnOf, flood, NEIGHBOURS, rowOf, SIDES } from "../layers.ts";
import { lengthOf, segmentsOf, walk } from "../lines.ts";
import { shoreLayer } from "../sample.ts";
import { Water, type World } from "../world.ts";
import type { CapitalSite } from "./capital.ts";

/** A road's cell keeps this many tiles from a shore, which leaves room for coves and for its own bends. */
const SHORE_MARGIN = 30;
const SLOPE_COST = 0.035;
const BANK_COST = 0.5;
const CROSSING_COST = 9;
/** At a crossing the river runs within 34 degrees of square, and within this many tiles of the cell's centre. */
const SQUARE_ON = 0.83;
const CROSSING_SLACK = 10;

enum Run {
  NorthSouth = 1,
  EastWest = 2,
  Askew = 4,
}

export interface Going {
  /** At least 1, or `WALL`. Only cells that can be reached from the capital are open. */
  readonly cost: Float32Array;
  /** 1 where a river runs. Those that are not walls are crossings. */
  readonly river: Uint8Array;
}

export function surveyGoing(
  key: number,
  world: Pick<World, "seed" | "water" | "height" | "rivers">,
  biomeAt: (cell: number) => BiomeDef,
  capital: CapitalSite,
): Going {
  const { river, runs } = traceRivers(world);
  const cost = overland(key, world, biomeAt, river);
  const isBank = (cell: number) => !river[cell] && cost[cell] !== WALL;
  const isShut = (cell: number) => river[cell] === 1 && cost[cell] === WALL;
  for (const cell of cellsWhere((cell) => runs[cell] === Run.NorthSouth || runs[cell] === Run.EastWest)) {
    const [along, across] = runs[cell] === Run.NorthSouth ? [MAP_SIZE, 1] : [1, MAP_SIZE];
    if (isBank(cell - across) && isBank(cell + across) && isShut(cell - along) && isShut(cell + along)) {
      cost[cell] = CROSSING_COST;
    }
  }
  // Walling the capital's corners leaves only its four gates.
  for (const corner of NEIGHBOURS.slice(4)) cost[capital.cell + corner] = WALL;
  cost[capital.bridge] = 1;

  const reached = new Uint8Array(CELLS);
  flood(capital.cell, (cell) => cost[cell] !== WALL, reached);
  for (let cell = 0; cell < CELLS; cell++) if (!reached[cell]) cost[cell] = WALL;
  return { cost, river };
}

function overland(
  key: number,
  world: Pick<World, "seed" | "water" | "height">,
  biomeAt: (cell: number) => BiomeDef,
  river: Uint8Array,
): Float32Array {
  const { water, height } = world;
  const shore = shoreLayer(world);
  const cost = new Float32Array(CELLS).fill(WALL);
  for (const cell of cellsWhere((cell) => shore[cell]! >= SHORE_MARGIN && !river[cell])) {
    const slope = Math.abs(height[cell + 1]! - height[cell - 1]!) +
      Math.abs(height[cell + MAP_SIZE]! - height[cell - MAP_SIZE]!);
    // Without a little whim, roads over open country would be ruled lines.
    const whim = 0.5 + 1.5 * noise(key, columnOf(cell) / 4.5, rowOf(cell) / 4.5);
    const onBank = SIDES.some((side) => river[cell + side]);
    cost[cell] = (biomeAt(cell).travel ?? WALL) + SLOPE_COST * slope + Math.max(0, whim) + (onBank ? BANK_COST : 0);
  }
  // A biome shows a little way into the cells round it.
  for (const cell of cellsWhere((cell) => water[cell] === Water.None && biomeAt(cell).travel === undefined)) {
    for (const step of NEIGHBOURS) cost[cell + step] = WALL;
  }
  return cost;
}

/** Which cells rivers touch, and how they run where a road through the middle of each cell would meet them. */
function traceRivers({ rivers }: Pick<World, "rivers">) {
  const river = new Uint8Array(CELLS);
  const runs = new Uint8Array(CELLS);
  const owner = new Uint16Array(CELLS);
  for (const segment of rivers.flatMap(segmentsOf)) {
    const least = SQUARE_ON * lengthOf(segment);
    const northSouth = Math.abs(segment.y1 - segment.y0) >= least;
    const eastWest = Math.abs(segment.x1 - segment.x0) >= least;
    walk(segment, 2, (x, y) => {
      const cell = cellUnder(x, y);
      const centre = centreOf(cell);
      if (river[cell] && owner[cell] !== segment.line) runs[cell]! |= Run.Askew;
      river[cell] = 1;
      owner[cell] = segment.line;
      const offEastWest = Math.abs(x - centre.x) > CROSSING_SLACK;
      const offNorthSouth = Math.abs(y - centre.y) > CROSSING_SLACK;
      if (offEastWest && offNorthSouth) return;
      if (northSouth && !offEastWest) runs[cell]! |= Run.NorthSouth;
      else runs[cell]! |= eastWest && !offNorthSouth ? Run.EastWest : Run.Askew;
    });
  }
  return { river, runs };
}
