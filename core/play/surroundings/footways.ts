/** How far things are on foot. Under the ground, the tile beyond a wall may be a long way off, or shut away. */
import { around, type Point } from "../../math/grid.ts";
import { explore, type Reach, WALL } from "../../math/path.ts";
import type { Board } from "../../rules/scene.ts";
import { CHUNK_SIZE } from "../../world/scale.ts";

/** Where someone small could walk to in so many steps, whoever is in the way. */
function footwaysFrom(board: Board, from: Point, steps = Infinity): Reach {
  const cost = (x: number, y: number) => board.passageAt(x, y) === "blocked" ? WALL : 1;
  return explore({ bounds: around(from, Math.min(steps, CHUNK_SIZE)), cost, diagonal: 1, cheapest: 1 }, from, steps);
}

/** Tells whether a tile is within so many steps. No search is made until one is needed. */
export function withinSteps(board: Board, from: Point, steps = Infinity): (tile: Point) => boolean {
  let reach: Reach | undefined;
  return (tile) =>
    tile.x === from.x && tile.y === from.y || (reach ??= footwaysFrom(board, from, steps)).costTo(tile) < Infinity;
}
