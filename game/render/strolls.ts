/** Townspeople move by the clock and send no events, so their walks are worked out from one view and the next. */
import type { CreatureView, GameEvent, Point } from "@theriapolis/core";
import { distance } from "../../core/math/grid.ts";

/** A way this short is glided whatever lies on it, since it is a step round a corner. */
const CORNER_TILES = 2;
const LONGEST_GLIDE = 12;

export interface Stroll {
  readonly before: CreatureView;
  readonly after: CreatureView;
  /** False when the way that they took cannot be guessed. They then fade in where they have got to. */
  readonly glides: boolean;
}

/** Of the townspeople in both views, those who have moved with no event to show it. */
export function strollsBetween(
  earlier: readonly CreatureView[],
  later: readonly CreatureView[],
  events: readonly GameEvent[],
  isClear: (from: Point, to: Point) => boolean,
): Stroll[] {
  const shown = new Set(events.flatMap((event) => "to" in event && "who" in event ? [event.who] : []));
  const folk = new Map(earlier.flatMap((one) => one.side === "neutral" && !shown.has(one.id) ? [[one.id, one]] : []));
  return later.flatMap((after) => {
    const before = folk.get(after.id);
    const gap = before ? distance(before.at, after.at) : 0;
    if (!before || gap === 0) return [];
    return [{ before, after, glides: gap <= CORNER_TILES || gap <= LONGEST_GLIDE && isClear(before.at, after.at) }];
  });
}
