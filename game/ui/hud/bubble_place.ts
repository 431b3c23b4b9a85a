import type { Point } from "@theriapolis/core";
import { length, overlaps, type Rect } from "../../../core/math/grid.ts";
import { clamp } from "../../../core/math/scalar.ts";
import type { Size } from "./tip_place.ts";

/** In CSS pixels: the room left for a tail, and between a bubble and anything else. */
const TAIL = 9;
const MARGIN = 5;
/** How much further off a bubble would rather be than hang below its speaker, or cover a face. */
const DISLIKE = { below: 25, face: 110 };

export interface Bubble extends Size {
  readonly speaker: Rect;
}

/**
 * Puts each bubble as near over its speaker as it can be while inside the window, and clear of the panels and of the
 * bubbles before it. One for which there is no such place gets none.
 */
export function placeBubbles(
  bubbles: readonly Bubble[],
  panels: readonly Rect[],
  faces: readonly Rect[],
  window: Size,
): (Rect | undefined)[] {
  const taken = [...panels];
  return bubbles.map(({ speaker, width, height }) => {
    const best: Point = { x: speaker.x + (speaker.width - width) / 2, y: speaker.y - TAIL - height };
    const below = speaker.y + speaker.height + TAIL;
    const columns = [
      best.x,
      ...[...taken, ...faces].flatMap((other) => [other.x - width - MARGIN, other.x + other.width + MARGIN]),
    ];
    const rows = [
      best.y,
      below,
      ...taken.flatMap((other) => [other.y - height - MARGIN, other.y + other.height + MARGIN]),
    ];
    const cost = (area: Rect) =>
      Math.min(length(area, best), DISLIKE.below + length(area, { x: best.x, y: below })) +
      DISLIKE.face * [speaker, ...faces].filter((face) => overlaps(face, area)).length;
    const [chosen] = columns.flatMap((x) =>
      rows.map((y) => ({
        x: clamp(x, MARGIN, window.width - width - MARGIN),
        y: clamp(y, MARGIN, window.height - height - MARGIN),
        width,
        height,
      }))
    ).filter((area) => !taken.some((other) => overlaps(other, area)))
      .map((area) => ({ area, cost: cost(area) })).sort((a, b) => a.cost - b.cost);
    if (chosen) taken.push(chosen.area);
    return chosen?.area;
  });
}
