/** Traps and hazards. There is always a way round them, so a party that has seen one need never step on it. */
import { athwart, type Dig, isBare, put, reserve, SIDES } from "./dig.ts";
import { patchAt, strew } from "./dressing.ts";
import { canBlock, isClear, type Walk } from "./walks.ts";

const TREASURE_TRAP_ODDS = 0.4;
const HAZARD_ODDS = 0.7;
const HAZARD_SIZE = [4, 8] as const;

export interface HazardBed {
  readonly kind: string;
  readonly cells: readonly number[];
}

/** Takes a tile out of the ways that others rely on, if they can spare it. */
function claim(dig: Dig, cell: number): boolean {
  if (!isBare(dig, cell) || !canBlock(dig, cell)) return false;
  dig.open[cell] = 0;
  reserve(dig, cell);
  return true;
}

/** Whether a tile is in a passage no more than three wide. */
function isNarrow({ open }: Dig, cell: number): boolean {
  return SIDES.some((side) =>
    open[cell - side] === 0 && (open[cell + 2 * side] === 0 || open[cell + 3 * side] === 0) &&
    open[cell + athwart(side)] === 1 && open[cell - athwart(side)] === 1
  );
}

/** Beside treasure, and in the narrows of the way onward. `cells` are those well away from any stairs. */
export function setTraps(
  dig: Dig,
  cells: readonly number[],
  route: readonly number[],
  caches: readonly number[],
): number[] {
  const count = dig.luck.whole(...dig.def.traps);
  const traps: number[] = [];
  for (const cache of caches) {
    if (traps.length >= count - 1 || !dig.luck.chance(TREASURE_TRAP_ODDS)) continue;
    const beside = SIDES.map((side) => cache + side).find((cell) => cells.includes(cell) && claim(dig, cell));
    if (beside !== undefined) traps.push(beside);
  }
  const inNarrows = (cell: number) => isNarrow(dig, cell) && claim(dig, cell);
  traps.push(...strew(dig, route, Math.min(2, count - traps.length), inNarrows));
  traps.push(...strew(dig, cells, count - traps.length, inNarrows));
  traps.push(...strew(dig, route, count - traps.length, (cell) => claim(dig, cell)));
  return traps;
}

export function layHazards(dig: Dig, cells: Walk["cells"]): HazardBed[] {
  const { luck, def } = dig;
  return def.hazards.filter(() => luck.chance(HAZARD_ODDS)).flatMap((kind) =>
    strew(dig, cells, 1, (cell) => isBare(dig, cell) && isClear(dig, cell)).map((middle) => {
      const patch = patchAt(dig, middle, luck.whole(...HAZARD_SIZE));
      const bed = patch.filter((cell) => cells.includes(cell) && claim(dig, cell));
      for (const cell of bed) {
        put(dig, cell, kind);
        dig.open[cell] = 0;
      }
      return { kind, cells: bed };
    })
  );
}
