/** Gathers the rain downhill, and picks out the chains of cells that carry enough of it to be rivers. */
import { clamp } from "../../../math/scalar.ts";
import { blur, CELLS, rankBytes } from "../layers.ts";
import { Water } from "../world.ts";
import type { Drainage } from "./drainage.ts";

/** Flow is counted in cells of average rain. A stream must gather this much to be a river... */
const RIVER_FLOW = 75;
/** ...and is then drawn from where it had this much. */
const SPRING_FLOW = 16;
const SHORTEST_RIVER = 7;
/** Springs under every lake see that it overflows, however dry its basin. */
const LAKE_SPRING = 2 * RIVER_FLOW;
const WIDTH_PER_ROOT_FLOW = 0.3;
const RIVER_WIDTH = [2, 14] as const;
/** How much a river waters its banks, on the scale of `rain`. */
const BANK_MOISTURE = 16;

export interface Stream {
  /** From the source, which may be in a lake, to the cell of sea, lake or river that it runs into. */
  readonly cells: readonly number[];
  /** The index of the stream that it joins, which comes earlier in the list. */
  readonly joins?: number;
}

export interface Streams {
  readonly streams: readonly Stream[];
  readonly flow: Float32Array;
  /** One more than the index of the stream through each cell, or 0. */
  readonly streamAt: Uint16Array;
  readonly moisture: Uint8Array;
}

export function riverWidth(flow: number): number {
  return clamp(WIDTH_PER_ROOT_FLOW * Math.sqrt(flow), ...RIVER_WIDTH);
}

export function gatherStreams(drainage: Drainage, rain: Uint8Array): Streams {
  const { water, downstream, upward } = drainage;
  const { flow, feeder } = gatherFlow(drainage, rain);
  const streams: Stream[] = [];
  const streamAt = new Uint16Array(CELLS);
  const dampness = new Float32Array(CELLS);
  for (const last of upward) {
    const mouth = downstream[last]!;
    if (flow[last]! < RIVER_FLOW || streamAt[last] || water[last] !== Water.None) continue;
    if (water[mouth] === Water.None && !streamAt[mouth]) continue;
    const cells = [mouth];
    for (let cell = last; flow[cell]! >= SPRING_FLOW || water[cell] === Water.Lake; cell = feeder[cell]!) {
      cells.push(cell);
      if (water[cell] === Water.Lake || feeder[cell] === 0) break;
    }
    if (cells.length < SHORTEST_RIVER && flow[last]! < LAKE_SPRING) continue;
    for (const cell of cells.slice(1).filter((cell) => water[cell] === Water.None)) {
      streamAt[cell] = streams.length + 1;
      dampness[cell] = BANK_MOISTURE * riverWidth(flow[cell]!);
    }
    streams.push({ cells: cells.reverse(), joins: streamAt[mouth] ? streamAt[mouth] - 1 : undefined });
  }
  for (const cell of upward) if (water[cell] === Water.Lake) dampness[cell] = 5 * BANK_MOISTURE;
  blur(dampness, 4);
  for (const cell of upward) dampness[cell]! += rain[cell]!;
  return { streams, flow, streamAt, moisture: rankBytes(dampness, upward) };
}

/** Each cell's flow, and the neighbour that feeds it most. A lake outranks any stream. */
function gatherFlow({ water, downstream, upward }: Drainage, rain: Uint8Array) {
  const flow = new Float32Array(CELLS);
  const feeder = new Int32Array(CELLS);
  for (let i = upward.length - 1; i >= 0; i--) {
    const cell = upward[i]!;
    const below = downstream[cell]!;
    const isOutlet = water[cell] === Water.Lake && water[below] === Water.None;
    flow[cell]! += 0.3 + 1.4 * rain[cell]! / 255 + (isOutlet ? LAKE_SPRING : 0);
    flow[below]! += flow[cell]!;
    const rival = feeder[below]!;
    if (isOutlet || (water[rival] !== Water.Lake && flow[cell]! > flow[rival]!)) feeder[below] = cell;
  }
  return { flow, feeder };
}
