/** Where water goes: hollows become lakes, and every cell gets a way down to the sea. */
import { mix, unit } from "../../../math/hash.ts";
import { MinHeap } from "../../../math/heap.ts";
import { noise } from "../../../math/noise.ts";
import { lerp } from "../../../math/scalar.ts";
import { CELLS, cellsWhere, clumps, columnOf, flood, NEIGHBOURS, rowOf, SIDES } from "../layers.ts";
import { PEAK_HEIGHT, Water } from "../world.ts";
import type { Relief } from "./ranges.ts";

const MOST_LAKES = 7;
/** In cells. */
const LAKE_SIZE = [40, 260] as const;
const SMALLEST_LAKE = 16;
const LAKE_INLAND = 5;
/** Unevenness too fine for the map, which keeps streams on a smooth slope from running side by side. */
const GRAIN = 0.012;

export interface Drainage {
  /** A `Water`. */
  readonly water: Uint8Array;
  /** 0 to `PEAK_HEIGHT`. It never rises on the way downstream. */
  readonly height: Uint16Array;
  /** The cell that each land or lake cell drains into. */
  readonly downstream: Int32Array;
  /** Every land and lake cell, each after the one it drains into. */
  readonly upward: Int32Array;
}

export function drain(key: number, sea: Uint8Array, relief: Relief): Drainage {
  const water = sea.slice();
  for (const lake of findLakes(key, sea, relief)) for (const cell of lake) water[cell] = Water.Lake;
  // Once the flood enters a lake it takes all of it, so each lake has just one outlet.
  const { downstream, upward } = floodFromSea(
    sea,
    relief,
    (cell) => water[cell] === Water.Lake ? -1 : relief.height[cell]! + GRAIN * unit(mix(key, cell)),
  );
  return { water, height: cutValleys(relief.height, downstream, upward), downstream, upward };
}

/** Climbs from the coast, always by the lowest cell yet reached. Each cell drains back the way it was reached. */
function floodFromSea(sea: Uint8Array, { inland }: Relief, levelOf: (cell: number) => number) {
  const downstream = new Int32Array(CELLS);
  const upward: number[] = [];
  const open = new MinHeap();
  const reach = (cell: number, from: number) => {
    downstream[cell] = from;
    upward.push(cell);
    open.push(cell, levelOf(cell));
  };
  for (const cell of cellsWhere((cell) => inland[cell] === 1)) {
    reach(cell, cell + SIDES.find((side) => sea[cell + side] === Water.Sea)!);
  }
  while (open.size > 0) {
    const cell = open.pop();
    for (let step = 0; step < 8; step++) {
      const next = cell + NEIGHBOURS[step]!;
      if (downstream[next] === 0 && sea[next] === Water.None) reach(next, cell);
    }
  }
  return { downstream, upward: Int32Array.from(upward) };
}

/** The bottoms of the widest hollows. */
function findLakes(key: number, sea: Uint8Array, relief: Relief): number[][] {
  const { height, inland } = relief;
  const { downstream, upward } = floodFromSea(sea, relief, (cell) => height[cell]!);
  const brim = new Float32Array(CELLS);
  for (const cell of upward) brim[cell] = Math.max(height[cell]!, brim[downstream[cell]!]!);
  const hollows = clumps((cell) => brim[cell]! > height[cell]! && inland[cell]! >= LAKE_INLAND);
  return hollows.slice(0, MOST_LAKES).map((hollow) => {
    const floors = new Map(hollow.map((cell) => [cell, height[cell]! + bumpAt(key, cell)]));
    hollow.sort((a, b) => floors.get(a)! - floors.get(b)! || a - b);
    const luck = unit(mix(key, hollow[0]!));
    const bed = new Set(hollow.slice(0, lerp(...LAKE_SIZE, luck * luck)));
    // An arm less than three cells wide would be smoothed out of the shore, so only broad water counts.
    const isDeep = (cell: number) => SIDES.every((side) => bed.has(cell + side));
    const deepest = hollow.find(isDeep);
    if (deepest === undefined) return [];
    return [...new Set(flood(deepest, isDeep).flatMap((cell) => [cell, ...SIDES.map((side) => cell + side)]))];
  }).filter((lake) => lake.length >= SMALLEST_LAKE);
}

/** An uneven bed gives a lake its arms and bays. */
function bumpAt(key: number, cell: number): number {
  return 0.022 * noise(key, columnOf(cell) / 5.5, rowOf(cell) / 5.5);
}

/** Lowers whatever stands in the water's way, and scales the result to the saved range. */
function cutValleys(uncut: Float32Array, downstream: Int32Array, upward: Int32Array): Uint16Array {
  const cut = uncut.slice();
  let peak = 0;
  for (let i = upward.length - 1; i >= 0; i--) {
    const cell = upward[i]!;
    cut[downstream[cell]!] = Math.min(cut[downstream[cell]!]!, cut[cell]!);
    peak = Math.max(peak, cut[cell]!);
  }
  const height = new Uint16Array(CELLS);
  for (const cell of upward) height[cell] = Math.round(cut[cell]! / peak * PEAK_HEIGHT);
  return height;
}
