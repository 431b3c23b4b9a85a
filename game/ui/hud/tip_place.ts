import type { Point } from "@theriapolis/core";
import { sum } from "../../../core/math/dice.ts";
import { length, overlaps, type Rect } from "../../../core/math/grid.ts";
import { clamp } from "../../../core/math/scalar.ts";

/** In CSS pixels: between a tip and what it points at, and between it and the window's edge. */
const GAP = 28;
const MARGIN = 6;
/** A tip would rather be a pixel further off than hide this many more square pixels. */
const AREA_PER_PIXEL = 8;

export interface Size {
  readonly width: number;
  readonly height: number;
}

function areaHidden(sight: Rect, box: Rect): number {
  if (!overlaps(sight, box)) return 0;
  const width = Math.min(sight.x + sight.width, box.x + box.width) - Math.max(sight.x, box.x);
  const height = Math.min(sight.y + sight.height, box.y + box.height) - Math.max(sight.y, box.y);
  return width * height;
}

/** The corner of a tip that lies beside `subject`, inside the window, and over as little of `sights` as it can. */
export function placeTip(tip: Size, subject: Rect, sights: readonly Rect[], window: Size): Point {
  const middle = { x: subject.x + subject.width / 2, y: subject.y + subject.height / 2 };
  const lines = (start: number, extent: number, size: number) =>
    [GAP, 3 * GAP, 6 * GAP].flatMap((gap) => [start + extent + gap, start - gap - size])
      .concat(start + extent / 2, start + extent / 2 - size, start + (extent - size) / 2);
  const within = (starts: number[], size: number, limit: number) =>
    new Set(starts.map((at) => clamp(at, MARGIN, Math.max(MARGIN, limit - size - MARGIN)))).values().toArray();
  const near = {
    x: subject.x - GAP + 1,
    y: subject.y - GAP + 1,
    width: subject.width + 2 * GAP - 2,
    height: subject.height + 2 * GAP - 2,
  };
  function cost(box: Rect): number {
    const nearest = { x: clamp(middle.x, box.x, box.x + box.width), y: clamp(middle.y, box.y, box.y + box.height) };
    const hidden = sum(sights.map((sight) => areaHidden(sight, box))) +
      (overlaps(near, box) ? window.width * window.height : 0);
    return hidden / AREA_PER_PIXEL + length(nearest, middle);
  }
  // It may also lie just over or under any sight, and so fit between two.
  const flush = sights.flatMap(({ y, height }) => [y + height, y - tip.height]);
  const rows = within([...lines(subject.y, subject.height, tip.height), ...flush], tip.height, window.height);
  return within(lines(subject.x, subject.width, tip.width), tip.width, window.width)
    .flatMap((x) => rows.map((y) => ({ x, y, ...tip })))
    .map((box) => ({ box, cost: cost(box) }))
    .reduce((best, next) => next.cost < best.cost ? next : best).box;
}
