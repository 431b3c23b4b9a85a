import { MAP_SIZE } from "../scale.ts";
import { CELLS } from "./layers.ts";

/** Further than any two cells are apart. */
const NOWHERE = 2 * MAP_SIZE;

/** For each cell, how many cells away the nearest source is in a straight line: first by columns, then along rows. */
export function distancesTo(sources: readonly number[]): Float32Array {
  const far = new Float32Array(CELLS).fill(NOWHERE);
  for (let i = 0; i < sources.length; i++) far[sources[i]!] = 0;
  for (let cell = MAP_SIZE; cell < CELLS; cell++) far[cell] = Math.min(far[cell]!, far[cell - MAP_SIZE]! + 1);
  for (let cell = CELLS - MAP_SIZE - 1; cell >= 0; cell--) far[cell] = Math.min(far[cell]!, far[cell + MAP_SIZE]! + 1);
  for (let start = 0; start < CELLS; start += MAP_SIZE) spreadAlong(far.subarray(start, start + MAP_SIZE));
  return far;
}

/** The columns whose sources are nearest somewhere along the row, west to east, and where each takes over. */
const winners = new Int32Array(MAP_SIZE);
const takeovers = new Float64Array(MAP_SIZE);
const squares = new Float64Array(MAP_SIZE);

/** The squared distance to a column's source is a parabola along the row; this finds the lowest of them all. */
function spreadAlong(row: Float32Array): void {
  let last = -1;
  for (let x = 0; x < MAP_SIZE; x++) {
    squares[x] = row[x]! * row[x]!;
    let takeover = -Infinity;
    for (; last >= 0; last--) {
      const rival = winners[last]!;
      takeover = (squares[x]! + x * x - squares[rival]! - rival * rival) / (2 * (x - rival));
      if (takeover > takeovers[last]!) break;
    }
    winners[++last] = x;
    takeovers[last] = takeover;
  }
  for (let x = MAP_SIZE - 1; x >= 0; x--) {
    while (takeovers[last]! > x) last--;
    const winner = winners[last]!;
    row[x] = Math.sqrt((x - winner) * (x - winner) + squares[winner]!);
  }
}
