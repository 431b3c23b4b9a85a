/** The tiles under the ground on which one body shuts the way to everyone behind it. */
import { type Point, STEPS } from "../../math/grid.ts";
import { isUnderground } from "../../world/underground.ts";
import type { Board } from "../scene.ts";

const STRAIGHT = STEPS.slice(0, 4);

/** Corners cannot be cut, so the tile at either end of a gap stops it as well as the gap itself. */
export function isInDoorway(board: Board, tile: Point): boolean {
  const isWall = (x: number, y: number) => board.passageAt(x, y) === "blocked";
  return isUnderground(tile) && STRAIGHT.some((way) =>
    [0, 1].some((steps) => {
      const [x, y] = [tile.x + steps * way.x, tile.y + steps * way.y];
      return !isWall(x, y) && isWall(x + way.y, y + way.x) && isWall(x - way.y, y - way.x);
    })
  );
}
