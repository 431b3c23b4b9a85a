/** What can be walked to. No step may cut a corner, so whatever can be reached can be reached by straight steps. */
import { CHUNK_SIZE } from "../scale.ts";
import { type Dig, SIDES } from "./dig.ts";

export interface Walk {
  /** Nearest first. */
  readonly cells: readonly number[];
  /** By cell: one more than the steps to it, or 0 where it was not reached. */
  readonly steps: Uint16Array;
}

export function walkFrom(dig: Dig, start: number, allows?: (cell: number) => boolean, limit = Infinity): Walk {
  const steps = new Uint16Array(dig.open.length);
  const cells = [start];
  steps[start] = 1;
  for (const cell of cells) {
    if (steps[cell]! > limit) break;
    for (const side of SIDES) {
      const next = cell + side;
      if (dig.open[next] !== 1 || steps[next] !== 0 || allows?.(next) === false) continue;
      steps[next] = steps[cell]! + 1;
      cells.push(next);
    }
  }
  return { cells, steps };
}

/** The cells from one that a walk reached back to its start, with both ends. */
export function wayBack({ steps }: Walk, from: number): number[] {
  const way = [from];
  for (let cell = from; steps[cell]! > 1; way.push(cell)) {
    cell += SIDES.find((side) => steps[cell + side] === steps[cell]! - 1)!;
  }
  return way;
}

/** Clockwise from the north. */
export const RING: readonly number[] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]]
  .map(([x = 0, y = 0]) => y * CHUNK_SIZE + x);

/** Whether the open tiles round one are a single run, so that blocking it cuts nothing off. */
export function canBlock({ open }: Dig, cell: number): boolean {
  let edges = 0;
  for (let i = 0; i < RING.length; i++) edges += open[cell + RING[i]!]! ^ open[cell + RING[(i + 1) % RING.length]!]!;
  return edges <= 2;
}

/** Whether every tile round one is open. */
export function isClear({ open }: Dig, cell: number): boolean {
  return open[cell] === 1 && RING.every((step) => open[cell + step] === 1);
}
