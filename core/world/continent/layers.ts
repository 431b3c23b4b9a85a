/** Layers hold one value per world tile, row by row. An index into one is called a cell. */
import { type Point, STEPS } from "../../math/grid.ts";
import { clamp } from "../../math/scalar.ts";
import { MAP_SIZE, WORLD_TILE } from "../scale.ts";

export const CELLS = MAP_SIZE * MAP_SIZE;

/** What to add to a cell to reach its neighbours. The map's rim is sea, so land never wraps or leaves the map. */
export const NEIGHBOURS: readonly number[] = STEPS.map(({ x, y }) => y * MAP_SIZE + x);
export const SIDES: readonly number[] = NEIGHBOURS.slice(0, 4);

export function columnOf(cell: number): number {
  return cell % MAP_SIZE;
}

export function rowOf(cell: number): number {
  return cell / MAP_SIZE | 0;
}

/** A cell's column and row. */
export function placeOf(cell: number): Point {
  return { x: columnOf(cell), y: rowOf(cell) };
}

/** The cell at a column and row, or the nearest one on the map. */
export function cellAt(column: number, row: number): number {
  return clamp(row, 0, MAP_SIZE - 1) * MAP_SIZE + clamp(column, 0, MAP_SIZE - 1);
}

/** The cell that holds a point given in tiles, or the nearest one on the map. */
export function cellUnder(x: number, y: number): number {
  return cellAt(Math.floor(x / WORLD_TILE), Math.floor(y / WORLD_TILE));
}

/** The middle of a cell, in tiles. */
export function centreOf(cell: number): Point {
  return { x: (columnOf(cell) + 0.5) * WORLD_TILE, y: (rowOf(cell) + 0.5) * WORLD_TILE };
}

export function cellsWhere(accept: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (accept(cell)) cells.push(cell);
  return cells;
}

/** The cells joined side to side with `start` through accepted cells. Skips cells marked in `seen`, and marks its own. */
export function flood(start: number, accept: (cell: number) => boolean, seen = new Uint8Array(CELLS)): number[] {
  const cells = [start];
  seen[start] = 1;
  for (let at = 0; at < cells.length; at++) {
    for (let side = 0; side < 4; side++) {
      const next = cells[at]! + SIDES[side]!;
      if (next < 0 || next >= CELLS || seen[next] || !accept(next)) continue;
      seen[next] = 1;
      cells.push(next);
    }
  }
  return cells;
}

/** Every joined group of accepted cells, largest first. */
export function clumps(accept: (cell: number) => boolean): number[][] {
  const seen = new Uint8Array(CELLS);
  const found: number[][] = [];
  for (let cell = 0; cell < CELLS; cell++) if (!seen[cell] && accept(cell)) found.push(flood(cell, accept, seen));
  return found.sort((a, b) => b.length - a.length || a[0]! - b[0]!);
}

/** Blurs a layer in place. Each pass mixes a cell with its neighbours 1:2:1, across and then down. */
export function blur(layer: Float32Array, passes: number): Float32Array {
  const turned = new Float32Array(CELLS);
  for (let pass = 0; pass < passes; pass++) {
    blurAndTranspose(layer, turned);
    blurAndTranspose(turned, layer);
  }
  return layer;
}

function blurAndTranspose(from: Float32Array, to: Float32Array): void {
  for (let row = 0; row < MAP_SIZE; row++) blurRow(from, to, row);
}

/** A function of its own is optimised sooner than an inner loop, which counts when a save is first opened. */
function blurRow(from: Float32Array, to: Float32Array, row: number): void {
  let before = from[row * MAP_SIZE]!;
  let here = before;
  for (let column = 0; column < MAP_SIZE; column++) {
    const after = column < MAP_SIZE - 1 ? from[row * MAP_SIZE + column + 1]! : here;
    to[column * MAP_SIZE + row] = (before + 2 * here + after) / 4;
    before = here;
    here = after;
  }
}

const RANK_BINS = 4096;

/** For each of `cells`, the share of them with a lower value, from 0 to 1. Other cells get 0. */
export function ranks(layer: ArrayLike<number>, cells: ArrayLike<number>): Float32Array {
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < cells.length; i++) {
    low = Math.min(low, layer[cells[i]!]!);
    high = Math.max(high, layer[cells[i]!]!);
  }
  const toBin = (RANK_BINS - 1) / (high - low || 1);
  const lower = new Int32Array(RANK_BINS + 1);
  for (let i = 0; i < cells.length; i++) lower[((layer[cells[i]!]! - low) * toBin | 0) + 1]!++;
  for (let bin = 1; bin <= RANK_BINS; bin++) lower[bin]! += lower[bin - 1]!;
  const ranked = new Float32Array(CELLS);
  for (let i = 0; i < cells.length; i++) {
    ranked[cells[i]!] = lower[(layer[cells[i]!]! - low) * toBin | 0]! / cells.length;
  }
  return ranked;
}

/** `ranks` from 0 to 255, in steps of four: finer ones would only make saves larger. */
export function rankBytes(layer: ArrayLike<number>, cells: ArrayLike<number>): Uint8Array {
  const ranked = ranks(layer, cells);
  const bytes = new Uint8Array(CELLS);
  for (let i = 0; i < cells.length; i++) bytes[cells[i]!] = Math.floor(ranked[cells[i]!]! * 64) * 4 + 2;
  return bytes;
}

/** A layer's value at a point given in tiles, on a quadratic B-spline, so that neither it nor its slope ever jumps. */
export function sampleLayer(layer: ArrayLike<number>, x: number, y: number): number {
  const across = clamp(x / WORLD_TILE, 1, MAP_SIZE - 1.001);
  const down = clamp(y / WORLD_TILE, 1, MAP_SIZE - 1.001);
  const u = across - (across | 0);
  const v = down - (down | 0);
  const west = (1 - u) * (1 - u) / 2;
  const east = u * u / 2;
  const middle = 1 - west - east;
  const north = (1 - v) * (1 - v) / 2;
  const south = v * v / 2;
  const here = (down | 0) * MAP_SIZE + (across | 0);
  const above = here - MAP_SIZE;
  const below = here + MAP_SIZE;
  return (layer[above - 1]! * west + layer[above]! * middle + layer[above + 1]! * east) * north +
    (layer[here - 1]! * west + layer[here]! * middle + layer[here + 1]! * east) * (1 - north - south) +
    (layer[below - 1]! * west + layer[below]! * middle + layer[below + 1]! * east) * south;
}

/** Visits every cell within `radius` of a place, with its distance from that place. All are measured in cells. */
export function stamp({ x, y }: Point, radius: number, visit: (cell: number, away: number) => void): void {
  const lastRow = Math.min(MAP_SIZE - 1, y + radius);
  const lastColumn = Math.min(MAP_SIZE - 1, x + radius);
  for (let row = Math.max(0, Math.ceil(y - radius)); row <= lastRow; row++) {
    for (let column = Math.max(0, Math.ceil(x - radius)); column <= lastColumn; column++) {
      const away = Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
      if (away <= radius) visit(row * MAP_SIZE + column, away);
    }
  }
}

/** Cells between the centres of two cells, in a straight line. */
export function cellsApart(a: number, b: number): number {
  const across = columnOf(a) - columnOf(b);
  const down = rowOf(a) - rowOf(b);
  return Math.sqrt(across * across + down * down);
}

/** The first of `options` with the highest score. A score of -Infinity rules an option out. */
export function best<T>(options: Iterable<T>, score: (option: T) => number): T | undefined {
  let found: T | undefined;
  let highest = -Infinity;
  for (const option of options) {
    const value = score(option);
    if (value <= highest) continue;
    found = option;
    highest = value;
  }
  return found;
}
