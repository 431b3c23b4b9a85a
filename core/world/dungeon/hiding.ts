/** Where the caches of a layout stand. */
import { distance } from "../../math/grid.ts";
import type { Annex } from "./annexes.ts";
import { LOCKED_ROLES } from "./content.ts";
import { type Dig, pointOf } from "./dig.ts";
import { standAtWall, wallSide } from "./dressing.ts";
import { type Walk, walkFrom } from "./walks.ts";

export interface Hiding {
  /** The cache meant for the key of each locked door, by the door's cell. */
  readonly keyCaches: ReadonlyMap<number, number>;
  /** The others, the most out of the way first. */
  readonly caches: readonly number[];
}

/** A floor has a cache for every so many open tiles, and one more. */
const TILES_PER_CACHE = 400;
/** The steps from a door to its key: enough that picking saves a walk, and not so many that failing is a chore. */
const KEY_WALK = { least: 12, most: 36 };
/** A key this many steps deeper in than its door is as well placed as any. */
const KEY_DEPTH = 16;
/** Keys are kept this many tiles from each other and from the stairs. */
const KEY_BERTH = 7;

/** A key lies deeper in than its door, so that the door is met first. `taken` are the places to keep away from. */
export function hideCaches(dig: Dig, walk: Walk, annexes: readonly Annex[], taken: readonly number[]): Hiding {
  const spots = walk.cells.filter((cell) => wallSide(dig, cell) !== undefined);
  const others = taken.map(pointOf);
  const gapAt = (cell: number) => Math.min(...others.map((other) => distance(pointOf(cell), other)));
  function hide(rate: (cell: number) => number): number[] {
    const best = spots.map((cell) => ({ cell, rating: rate(cell) })).sort((a, b) => b.rating - a.rating)
      .find(({ cell }) => standAtWall(dig, cell, dig.def.fittings.cache));
    if (best) others.push(pointOf(best.cell));
    return best ? [best.cell] : [];
  }
  const locked = annexes.filter(({ def }) => LOCKED_ROLES.includes(def.role));
  const keyCaches = new Map(locked.flatMap(({ door, doorstep }) => {
    const { steps } = walkFrom(dig, doorstep);
    return hide((cell) => {
      const depth = Math.min(walk.steps[cell]! - walk.steps[doorstep]!, KEY_DEPTH);
      const misfit = Math.max(0, KEY_WALK.least - steps[cell]!, (steps[cell]! - KEY_WALK.most) / 2);
      return depth - misfit + 2 * Math.min(gapAt(cell), KEY_BERTH);
    }).map((cell) => [door, cell] as const);
  }));
  others.push(...annexes.map(({ door }) => pointOf(door)));
  const length = Math.max(0, 1 + Math.floor(walk.cells.length / TILES_PER_CACHE) - keyCaches.size);
  return { keyCaches, caches: Array.from({ length }, () => hide(gapAt)).flat() };
}
