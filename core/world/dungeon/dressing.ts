/** Furniture, lights and growth. Nothing here closes a way, or narrows one to less than two tiles. */
import type { Rect } from "../../math/grid.ts";
import { Surface } from "../tiles/chunk.ts";
import { isWater } from "../tiles/passage.ts";
import { eachTile } from "../tiles/plot.ts";
import type { Dressing, Furnishing } from "./content.ts";
import {
  athwart,
  cellOf,
  centreOf,
  type Dig,
  isBare,
  isSolid,
  isSpare,
  MIDDLE,
  pointOf,
  put,
  reserve,
  SIDES,
} from "./dig.ts";
import { canBlock, isClear, RING, walkFrom } from "./walks.ts";

/** How many tiles are tried for each thing to be placed. */
const TRIES = 30;
/** The tiles from one niche of a row to the next. */
const ROW_PITCH = 3;
/** In tiles. */
const PATCH_SIZES = { fixture: [3, 7], surface: [12, 30] } as const;
const FURNITURE_PITCH = 2;

/** The step out from the wall, for a bare tile beside one where something can stand with room to pass. */
export function wallSide(dig: Dig, cell: number): number | undefined {
  if (!isBare(dig, cell) || !canBlock(dig, cell)) return undefined;
  return SIDES.find((out) => isSolid(dig, cell - out) && isClear(dig, cell + 2 * out) && dig.open[cell + out] === 1);
}

/** Stands something against a wall, with the tile before it kept free. */
export function standAtWall(dig: Dig, cell: number, fixture: string | undefined): boolean {
  const out = wallSide(dig, cell);
  if (out === undefined) return false;
  put(dig, cell, fixture);
  reserve(dig, cell + out);
  return true;
}

/** Lets something into the wall on one side of an open tile, where there is rock all round it. */
function letIn(dig: Dig, cell: number, side: number, fixture: string | undefined): boolean {
  const niche = cell + side;
  const across = athwart(side);
  if (dig.open[cell] !== 1 || !isSpare(dig, niche)) return false;
  if (![across, -across, side, side + across, side - across].every((step) => isSolid(dig, niche + step))) return false;
  put(dig, niche, fixture);
  reserve(dig, cell);
  return true;
}

function standInOpen(dig: Dig, cell: number, fixture: string | undefined): boolean {
  const blocks = dig.codes.defs[dig.codes.codeOf(fixture)]?.passage === "blocked";
  if (!isBare(dig, cell) || (blocks && !SIDES.every((side) => isClear(dig, cell + side)))) return false;
  put(dig, cell, fixture);
  return true;
}

/** A ragged clump of bare tiles. */
export function patchAt(dig: Dig, cell: number, size: number): number[] {
  const patch = [cell];
  for (let tries = 0; tries < 6 * size && patch.length < size; tries++) {
    const next = dig.luck.pick(patch)! + dig.luck.pick(SIDES)!;
    if (isBare(dig, next) && !patch.includes(next)) patch.push(next);
  }
  return patch;
}

/** Deep water is laid as shallows, and is deep only where it can be waded round. */
function spread(dig: Dig, cell: number, { fixture, surface }: Dressing): boolean {
  if (!isBare(dig, cell) || !isClear(dig, cell)) return false;
  const [least, most] = PATCH_SIZES[surface === undefined ? "fixture" : "surface"];
  const patch = patchAt(dig, cell, dig.luck.whole(least, most));
  const isDeep = surface === Surface.DeepWater;
  for (const tile of patch) {
    if (surface !== undefined) put(dig, tile, undefined, isDeep ? Surface.ShallowWater : surface);
    if (fixture !== undefined) standInOpen(dig, tile, fixture);
  }
  const isMidstream = (tile: number) => isClear(dig, tile) && RING.every((step) => isWater(dig.surface[tile + step]!));
  for (const tile of isDeep ? patch.filter(isMidstream) : []) {
    if (canBlock(dig, tile)) put(dig, tile, undefined, surface);
  }
  return true;
}

/** Tries tiles by chance until so many have been accepted. */
export function strew(dig: Dig, cells: readonly number[], count: number, accept: (cell: number) => boolean): number[] {
  const accepted: number[] = [];
  for (let tries = count * TRIES; tries > 0 && accepted.length < count; tries--) {
    const cell = dig.luck.pick(cells);
    if (cell !== undefined && accept(cell)) accepted.push(cell);
  }
  return accepted;
}

function lineWalls(dig: Dig, cells: readonly number[], fixture: string | undefined): void {
  for (const cell of cells) {
    const { x, y } = pointOf(cell);
    for (const side of SIDES) {
      const along = athwart(side) === 1 ? x - MIDDLE.x : y;
      if (along % ROW_PITCH === 0) letIn(dig, cell, side, fixture);
    }
  }
}

function furnishChamber(dig: Dig, chamber: Rect, { along, amid }: Furnishing): void {
  let placed = 0;
  eachTile(dig, chamber, (cell, x, y) => {
    // Only the north and south walls, so that the middle stays wide enough to fight in.
    if ((y !== chamber.y && y !== chamber.y + chamber.height - 1) || x % FURNITURE_PITCH !== 0) return;
    if (standAtWall(dig, cell, along[placed % along.length])) placed++;
  });
  if (amid !== undefined) standInOpen(dig, cellOf(centreOf(chamber)), amid);
}

/** Gives each chamber a use, and then strews the dungeon's dressing in the order that it is listed. */
export function dress(dig: Dig, start: number, chambers: readonly Rect[]): void {
  const { def, luck } = dig;
  const uses = luck.shuffled(def.furnishings);
  if (uses.length > 0) chambers.forEach((chamber, i) => furnishChamber(dig, chamber, uses[i % uses.length]!));
  const { cells } = walkFrom(dig, start);
  for (const dressing of def.dressing) {
    const { where, fixture, count } = dressing;
    if (where === "rows") {
      lineWalls(dig, cells, fixture);
      continue;
    }
    const place = {
      wall: (cell: number) => standAtWall(dig, cell, fixture),
      niche: (cell: number) => SIDES.some((side) => letIn(dig, cell, side, fixture)),
      open: (cell: number) => standInOpen(dig, cell, fixture),
      patch: (cell: number) => spread(dig, cell, dressing),
    }[where];
    strew(dig, cells, luck.whole(...count), place);
  }
}
