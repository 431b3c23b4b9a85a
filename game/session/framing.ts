/** Where a camera must look for some bodies to be in the window and under no panel. */
import type { Point } from "@theriapolis/core";
import { type Body, enclosing, length, overlaps, type Rect } from "../../core/math/grid.ts";

/** In CSS pixels: the room left round a token, and the spacing of the places tried. */
const MARGIN = 10;
const STRIDE = 16;

/** The window, and the panels over it, in CSS pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly panels: readonly Rect[];
}

export interface Shot {
  /** The point of the world in the middle of the window. */
  readonly centre: Point;
  readonly zoom: number;
}

export function middleOfAll(bodies: readonly Body[]): Point {
  const { x, y, width, height } = enclosing(bodies, 0);
  return { x: x + width / 2, y: y + height / 2 };
}

export function showsAll({ width, height, panels }: Screen, { centre, zoom }: Shot, bodies: readonly Body[]): boolean {
  return bodies.every((body) => {
    const size = (body.span ?? 1) * zoom + 2 * MARGIN;
    const x = (body.x - centre.x) * zoom + width / 2 - MARGIN;
    const y = (body.y - centre.y) * zoom + height / 2 - MARGIN;
    const isInside = x >= 0 && y >= 0 && x + size <= width && y + size <= height;
    return isInside && !panels.some((panel) => overlaps(panel, { x, y, width: size, height: size }));
  });
}

/** Of the shots at the zoom of `wanted` that show all the bodies, the nearest to it. */
export function shotOf(screen: Screen, wanted: Shot, bodies: readonly Body[]): Shot | undefined {
  if (showsAll(screen, wanted, bodies)) return wanted;
  const { zoom } = wanted;
  const box = enclosing(bodies, 0);
  const middle = middleOfAll(bodies);
  const shifts = (slack: number) => {
    const most = Math.floor(slack / 2 / STRIDE);
    return Array.from({ length: 2 * most + 1 }, (_, index) => (index - most) * STRIDE / zoom);
  };
  let best: Shot | undefined;
  for (const dy of shifts(screen.height - box.height * zoom)) {
    for (const dx of shifts(screen.width - box.width * zoom)) {
      const shot = { centre: { x: middle.x + dx, y: middle.y + dy }, zoom };
      const isNearer = !best || length(shot.centre, wanted.centre) < length(best.centre, wanted.centre);
      if (isNearer && showsAll(screen, shot, bodies)) best = shot;
    }
  }
  return best;
}
