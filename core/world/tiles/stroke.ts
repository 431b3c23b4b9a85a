import type { Rect } from "../../math/grid.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import type { Segment } from "../continent/lines.ts";
import { eachTile } from "./plot.ts";

export type Stroke = Omit<Segment, "line" | "along">;

/** Any thinner and a slanting line would join its tiles only at their corners, which cannot be walked. */
const LEAST_WIDTH = 1.5;

/**
 * Visits the tiles of an area whose centres are under a stroke or within `margin` of it. `inset` is how far inside the
 * stroke's edge the centre lies, and is negative in the margin.
 */
export function eachTileUnder(
  area: Rect,
  { x0, y0, x1, y1, width0, width1 }: Stroke,
  margin: number,
  visit: (cell: number, inset: number, width: number) => void,
): void {
  const reach = Math.max(width0, width1, LEAST_WIDTH) / 2 + margin;
  const left = Math.round(Math.min(x0, x1) - reach) - 1;
  const top = Math.round(Math.min(y0, y1) - reach) - 1;
  const right = Math.round(Math.max(x0, x1) + reach);
  const bottom = Math.round(Math.max(y0, y1) + reach);
  const runX = x1 - x0;
  const runY = y1 - y0;
  const lengthSquared = runX * runX + runY * runY || 1;
  eachTile(area, { x: left, y: top, width: right - left, height: bottom - top }, (cell, x, y) => {
    const along = clamp(((x + 0.5 - x0) * runX + (y + 0.5 - y0) * runY) / lengthSquared, 0, 1);
    const dx = x + 0.5 - x0 - runX * along;
    const dy = y + 0.5 - y0 - runY * along;
    const width = Math.max(lerp(width0, width1, along), LEAST_WIDTH);
    const inset = width / 2 - Math.sqrt(dx * dx + dy * dy);
    if (inset >= -margin) visit(cell, inset, width);
  });
}
