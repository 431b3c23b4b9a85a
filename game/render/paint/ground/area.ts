import type { Rect } from "../../../../core/math/grid.ts";

/** The whole tiles within `margin` of a rectangle. */
export function tilesRound({ x, y, width, height }: Rect, margin: number): Rect {
  const left = Math.floor(x - margin);
  const top = Math.floor(y - margin);
  return { x: left, y: top, width: Math.ceil(x + width + margin) - left, height: Math.ceil(y + height + margin) - top };
}

export function indexIn(area: Rect, x: number, y: number): number {
  return (y - area.y) * area.width + x - area.x;
}

export function eachTile(area: Rect, visit: (x: number, y: number) => void): void {
  for (let y = area.y; y < area.y + area.height; y++) for (let x = area.x; x < area.x + area.width; x++) visit(x, y);
}

/** Where two rectangles overlap. If they do not, it has no width or no height. */
export function intersection(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}
