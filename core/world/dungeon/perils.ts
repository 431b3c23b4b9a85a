/** Traps and hazards. A hazard can always be walked round, but a trap is set where the way must cross it. */
import { distance } from "../../math/grid.ts";
import { Use } from "../tiles/plot.ts";
import { athwart, type Dig, isBare, isSolid, pointOf, put, reserve, SIDES } from "./dig.ts";
import { patchAt, strew } from "./dressing.ts";
import { canBlock, isClear, type Walk, walkFrom } from "./walks.ts";

/** The widest passage that is walled in for a trap, and the fewest steps that a way round it takes. */
const WIDEST_NECK = 3;
const LEAST_WAY_ROUND = 14;
/** The fewest tiles from one trap to the next. */
const TRAP_GAP = 6;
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

/** The other tiles across a passage at one of its tiles, if it has rock on both hands and can do without them. */
function flanksOf(dig: Dig, cell: number, step: number): number[] | undefined {
  const flanks: number[] = [];
  for (const aside of [-athwart(step), athwart(step)]) {
    for (let flank = cell + aside; !isSolid(dig, flank); flank += aside) {
      const strands = [-step, step].some((on) => dig.open[flank + on] === 1 && dig.open[flank - aside + on] === 0);
      if (dig.open[flank] === 0 || dig.use[flank] !== Use.Wild || strands) return undefined;
      if (flanks.push(flank) >= WIDEST_NECK) return undefined;
    }
  }
  return flanks;
}

/** Walls a passage or a doorway in to one tile, if it has no near way round. Returns a bare tile that must be crossed. */
function pinch(dig: Dig, cell: number): number | undefined {
  for (const step of SIDES.slice(0, 2)) {
    const line = [cell, cell - step, cell + step];
    const flanks = line.every((tile) => dig.open[tile] === 1) ? flanksOf(dig, cell, step) : undefined;
    const spot = line.find((tile) => isBare(dig, tile));
    if (!flanks || spot === undefined) continue;
    const round = walkFrom(dig, cell - step, (tile) => tile !== cell && !flanks.includes(tile), LEAST_WAY_ROUND);
    if (round.steps[cell + step]! > 0) continue;
    for (const flank of flanks) put(dig, flank, dig.def.fittings.wall);
    for (const tile of line) reserve(dig, tile);
    return spot;
  }
  return undefined;
}

/**
 * One in a neck of each of some ways, then on doorsteps, then in more necks. A floor that is too open for those has one
 * more on the first way, where it can be walked round.
 */
export function setTraps(dig: Dig, ways: readonly (readonly number[])[], doorsteps: readonly number[]): number[] {
  const { luck, def } = dig;
  const count = luck.whole(...def.traps);
  const traps: number[] = [];
  function setOne(cells: readonly number[], spotAt: (cell: number) => number | undefined): void {
    if (traps.length >= count) return;
    for (const cell of luck.shuffled(cells)) {
      const spot = traps.every((trap) => distance(pointOf(trap), pointOf(cell)) >= TRAP_GAP) ? spotAt(cell) : undefined;
      if (spot === undefined) continue;
      traps.push(spot);
      return;
    }
  }
  const setInNecks = () => ways.forEach((way) => setOne(way, (cell) => pinch(dig, cell)));
  setInNecks();
  for (const doorstep of doorsteps) setOne([doorstep], (cell) => dig.fixture[cell] === 0 ? cell : undefined);
  setInNecks();
  setOne(ways[0] ?? [], (cell) => claim(dig, cell) ? cell : undefined);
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
