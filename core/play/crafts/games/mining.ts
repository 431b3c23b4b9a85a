/** Drive a crack through a rock face, each strike beside the last, and through as much ore as it can reach. */
import { type Roller, sum } from "../../../math/dice.ts";
import { type Rules, shuffled } from "./rules.ts";

export const FACE_SIZE = 5;
export const STRIKES = 7;
const CELLS = FACE_SIZE * FACE_SIZE;
const SEAM_ORE = [1, 1, 2, 2, 2, 3, 3];
/** Off the seam lie pockets that may lead nowhere, and stone too hard to strike. The rest is bare rock. */
const ELSEWHERE = [3, 3, 3, 2, 2, 1, 1, 1, null, null, null, null, null];

/** A move is a cell, counted row by row. */
export interface Face {
  readonly game: "mining";
  /** What each cell is worth, or null where it cannot be struck. */
  readonly ore: readonly (number | null)[];
  /** Where the crack begins. */
  readonly start: number;
}

function cellsBeside(cell: number): number[] {
  const column = cell % FACE_SIZE;
  return [cell - FACE_SIZE, column > 0 ? cell - 1 : -1, column < FACE_SIZE - 1 ? cell + 1 : -1, cell + FACE_SIZE]
    .filter((other) => other >= 0 && other < CELLS);
}

/** A walk that goes on from some cells without crossing itself, until it has one for each strike. */
function seamFrom(roll: Roller, cells: readonly number[]): readonly number[] | undefined {
  if (cells.length > STRIKES) return cells;
  for (const next of shuffled(roll, cellsBeside(cells.at(-1)!))) {
    const seam = cells.includes(next) ? undefined : seamFrom(roll, [...cells, next]);
    if (seam) return seam;
  }
  return undefined;
}

export const mining: Rules<Face> = {
  deal(roll: Roller): Face {
    const start = roll(CELLS) - 1;
    const seam = seamFrom(roll, [start])!;
    const rest = shuffled(roll, [...Array(CELLS).keys()].filter((cell) => !seam.includes(cell)));
    const ore = Array<number | null>(CELLS).fill(0);
    shuffled(roll, SEAM_ORE).forEach((worth, i) => ore[seam[i + 1]!] = worth);
    ELSEWHERE.forEach((worth, i) => ore[rest[i]!] = worth);
    return { game: "mining", ore, start };
  },
  options: ({ ore, start }, moves) =>
    moves.length === STRIKES
      ? []
      : cellsBeside(moves.at(-1) ?? start).filter((cell) =>
        ore[cell] !== null && cell !== start && !moves.includes(cell)
      ),
  score: ({ ore }, moves) => sum(moves.map((cell) => ore[cell] ?? 0)),
};
