import { length, overlaps, type Point, type Rect } from "../../../core/math/grid.ts";
import { clamp } from "../../../core/math/scalar.ts";

/** In CSS pixels: between a tip and what it points at, and between it and the window's edge. */
const GAP = 28;
const MARGIN = 6;
/** A tip would rather be this many pixels further off than hide one more thing. */
const HIDING_COST = 130;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The corner of a tip that lies beside `subject`, inside the window, and over as few `sights` as it can. */
export function placeTip(tip: Size, subject: Rect, sights: readonly Rect[], window: Size): Point {
  const middle = { x: subject.x + subject.width / 2, y: subject.y + subject.height / 2 };
  const lines = (start: number, extent: number, size: number, limit: number) =>
    [GAP, 3 * GAP, 6 * GAP].flatMap((gap) => [start + extent + gap, start - gap - size])
      .concat(start + extent / 2, start + extent / 2 - size, start + (extent - size) / 2)
      .map((at) => clamp(at, MARGIN, Math.max(MARGIN, limit - size - MARGIN)));
  const near = {
    x: subject.x - GAP + 1,
    y: subject.y - GAP + 1,
    width: subject.width + 2 * GAP - 2,
    height: subject.height + 2 * GAP - 2,
  };
  function cost(box: Rect): number {
    const nearest = { x: clamp(middle.x, box.x, box.x + box.width), y: clamp(middle.y, box.y, box.y + box.height) };
    const hidden = sights.filter((sight) => overlaps(sight, box)).length + (overlaps(near, box) ? 10 : 0);
    return HIDING_COST * hidden + length(nearest, middle);
  }
  return lines(subject.x, subject.width, tip.width, window.width)
    .flatMap((x) => lines(subject.y, subject.height, tip.height, window.height).map((y) => ({ x, y, ...tip })))
    .reduce((best, box) => cost(box) < cost(best) ? box : best);
}
