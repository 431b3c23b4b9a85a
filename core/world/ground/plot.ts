import type { Rect } from "../../math/grid.ts";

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
  /** Nothing may block it. */
  Way,
  Built,
}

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

/** A rectangle with a margin added on every side. */
export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
