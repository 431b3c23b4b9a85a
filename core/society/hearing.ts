/** How well a sound carries. Talk and deeds are both heard by this one rule. */
import { length, type Point } from "../math/grid.ts";
import { lineIsClear } from "../math/sight.ts";
import type { Board } from "../rules/scene.ts";

/** What stands in the way of a sound counts as this many more tiles. A door is anything opaque that can be walked through. */
const MUFFLE_TILES = { door: 3, wall: 6 };

function muffleAt(board: Board, x: number, y: number): number {
  if (!board.isOpaque(x, y)) return 0;
  return board.passageAt(x, y) === "blocked" ? MUFFLE_TILES.wall : MUFFLE_TILES.door;
}

/** A wall met at a slant covers several tiles of the line, so each unbroken run counts once, as its thinnest part. */
function muffleBetween(board: Board, a: Point, b: Point): number {
  // Rounding would otherwise make the line differ by the end that it is drawn from.
  if (a.x > b.x || a.x === b.x && a.y > b.y) return muffleBetween(board, b, a);
  if (lineIsClear(a.x, a.y, b.x, b.y, (x, y) => board.isOpaque(x, y))) return 0;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const steps = Math.max(dx, Math.abs(dy));
  let [total, run] = [0, 0];
  for (let step = 1; step < steps; step++) {
    const here = muffleAt(board, a.x + Math.round(dx * step / steps), a.y + Math.round(dy * step / steps));
    if (here === 0) total += run;
    run = Math.min(here, run || here);
  }
  // A line that is blocked and meets nothing has slipped between two walls that touch at a corner.
  return total + run || MUFFLE_TILES.wall;
}

/**
 * How much of a sound made on one tile is left on another: 1 at the spot, falling evenly to 0 at `reach` tiles of open
 * air. It is the same both ways.
 */
export function audibility(board: Board, from: Point, to: Point, reach: number): number {
  const open = length(from, to);
  return open >= reach ? 0 : Math.max(0, (reach - open - muffleBetween(board, from, to)) / reach);
}
