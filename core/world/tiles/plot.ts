import { contains, type Rect } from "../../math/grid.ts";
import { passageOf } from "./passage.ts";

/** What a tile is already given over to, which tells later passes what they may do with it. */
export enum Use {
  Wild,
  /** Wild, and beside water. */
  Bank,
  /** The bed of a river that can be waded. */
  Stream,
  /** Open water, or the bed of a deep river. */
  Water,
  /** Nothing grows here. */
  Cleared,
  /** Open ground in a town, which may be furnished but not built on. */
  Square,
  /** Nothing may block it. */
  Way,
  Built,
}

/** Stand in a plot's surfaces for whatever nature puts there, and for that once folk have cleared it. */
export const UNTOUCHED = 255;
export const CLEARED = 254;

/** A rectangle of ground in the making. Layers have one value per tile, row by row. */
export interface Plot extends Rect {
  readonly surface: Uint8Array;
  readonly fixture: Uint16Array;
  /** A `Use`. */
  readonly use: Uint8Array;
}

export function emptyPlot({ x, y, width, height }: Rect): Plot {
  const size = width * height;
  return {
    x,
    y,
    width,
    height,
    surface: new Uint8Array(size),
    fixture: new Uint16Array(size),
    use: new Uint8Array(size),
  };
}

/** Whether a tile is dry and nothing has been made of it. */
export function isVacant(plot: Plot, cell: number): boolean {
  const use = plot.use[cell];
  return (use === Use.Wild || use === Use.Cleared) && plot.fixture[cell] === 0;
}

/** Keeps anything from growing on a vacant tile, and drains it if it is bog. */
export function keepOpen(plot: Plot, cell: number): void {
  if (!isVacant(plot, cell)) return;
  plot.use[cell] = Use.Cleared;
  if (passageOf(plot.surface[cell]!, undefined) !== "free") plot.surface[cell] = CLEARED;
}

/** Clears a vacant tile as townsfolk would, whatever its surface. */
export function clearTile(plot: Plot, cell: number): void {
  if (!isVacant(plot, cell)) return;
  plot.use[cell] = Use.Cleared;
  plot.surface[cell] = CLEARED;
}

/** The place in an area's layers of a tile that lies in it. */
export function cellAt(area: Rect, x: number, y: number): number {
  return (y - area.y) * area.width + x - area.x;
}

/** Visits the tiles of `part` that lie in `area`, with their places in its layers. */
export function eachTile(area: Rect, part: Rect, visit: (cell: number, x: number, y: number) => void): void {
  const left = Math.max(area.x, part.x);
  const right = Math.min(area.x + area.width, part.x + part.width);
  const bottom = Math.min(area.y + area.height, part.y + part.height);
  for (let y = Math.max(area.y, part.y); y < bottom; y++) {
    for (let x = left, cell = cellAt(area, left, y); x < right; x++) visit(cell++, x, y);
  }
}

export function encloses(area: Rect, { x, y, width, height }: Rect): boolean {
  return contains(area, x, y) && contains(area, x + width - 1, y + height - 1);
}

/** Whether a rectangle lies wholly in an area, and every tile of it passes a test. */
export function everyTile(area: Rect, part: Rect, test: (cell: number) => boolean): boolean {
  if (!encloses(area, part)) return false;
  const right = part.x + part.width - 1;
  const bottom = part.y + part.height - 1;
  // Most rectangles that fail do so at a corner.
  if (!test(cellAt(area, right, bottom)) || !test(cellAt(area, part.x, bottom))) return false;
  for (let y = part.y; y <= bottom; y++) {
    for (let x = right; x >= part.x; x--) if (!test(cellAt(area, x, y))) return false;
  }
  return true;
}

/** A rectangle with a margin added on every side. */
export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
