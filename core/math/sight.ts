import { around, type Body, contains, type Point, type Rect, tilesOf } from "./grid.ts";

export type TileTest = (x: number, y: number) => boolean;

/**
 * Whether the line between the centres of two tiles is clear. The ends themselves never block. The line may graze one
 * wall, but cannot pass between two that touch, even at a corner. It is symmetric because it is worked out in whole
 * numbers, and always from the same end.
 */
export function lineIsClear(fromX: number, fromY: number, toX: number, toY: number, blocks: TileTest): boolean {
  if (fromX > toX || (fromX === toX && fromY > toY)) return lineIsClear(toX, toY, fromX, fromY, blocks);
  const dx = toX - fromX;
  const dy = Math.abs(toY - fromY);
  const down = toY < fromY ? -1 : 1;
  const steps = Math.max(dx, dy);
  const drift = 2 * Math.min(dx, dy);
  // Each step moves one tile along the longer axis, and some move one tile aside as well.
  const aheadX = dx >= dy ? 1 : 0;
  const aheadY = dx >= dy ? 0 : down;
  const asideX = 1 - aheadX;
  const asideY = down - aheadY;
  let x = fromX;
  let y = fromY;
  let error = 0;
  for (let step = 1; step <= steps; step++) {
    error += drift;
    const onBorder = error === steps;
    if (error > steps || (onBorder && blocks(x + aheadX, y + aheadY))) {
      if (blocks(x + aheadX, y + aheadY) && blocks(x + asideX, y + asideY)) return false;
      x += asideX;
      y += asideY;
      error -= 2 * steps;
    }
    x += aheadX;
    y += aheadY;
    if (step < steps && blocks(x, y)) return false;
  }
  return true;
}

/** Two bodies see each other when any tile of one has a clear line to any tile of the other. */
export function inSight(a: Body, b: Body, blocks: TileTest): boolean {
  if ((a.span ?? 1) === 1 && (b.span ?? 1) === 1) return lineIsClear(a.x, a.y, b.x, b.y, blocks);
  const targets = tilesOf(b);
  return tilesOf(a).some((from) => targets.some((to) => lineIsClear(from.x, from.y, to.x, to.y, blocks)));
}

/** A patch of the grid with one flag for each tile, row by row. */
export interface TileMask extends Rect {
  readonly flags: Uint8Array;
}

export function maskHas(mask: TileMask, x: number, y: number): boolean {
  return contains(mask, x, y) && mask.flags[(y - mask.y) * mask.width + x - mask.x] === 1;
}

/** Sight ends at a circle, where the rules' own distance would give a square. */
export function withinRadius(a: Point, b: Point, radius: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= radius * (radius + 1);
}

/** Every tile within `radius` that has a clear line to `eye`. */
export function fieldOfView(eye: Point, radius: number, blocks: TileTest): TileMask {
  const area = around(eye, radius);
  const side = area.width;
  const walls = new Uint8Array(side * side);
  // wallsBefore[y][x] counts the walls above and left of a corner, so a box with none needs no line walked.
  const wallsBefore = new Uint16Array((side + 1) * (side + 1));
  for (let y = 0; y < side; y++) {
    let inRow = 0;
    for (let x = 0; x < side; x++) {
      inRow += walls[y * side + x] = blocks(area.x + x, area.y + y) ? 1 : 0;
      wallsBefore[(y + 1) * (side + 1) + x + 1] = wallsBefore[y * (side + 1) + x + 1]! + inRow;
    }
  }
  const isWall: TileTest = (x, y) => walls[y * side + x] === 1;
  const flags = new Uint8Array(side * side);
  const centre = { x: radius, y: radius };
  for (let y = 0; y < side; y++) {
    const top = Math.min(y, radius) * (side + 1);
    const bottom = (Math.max(y, radius) + 1) * (side + 1);
    for (let x = 0; x < side; x++) {
      if (!withinRadius({ x, y }, centre, radius)) continue;
      const left = Math.min(x, radius);
      const right = Math.max(x, radius) + 1;
      const between = wallsBefore[bottom + right]! - wallsBefore[bottom + left]! - wallsBefore[top + right]! +
        wallsBefore[top + left]!;
      if (between === 0 || lineIsClear(radius, radius, x, y, isWall)) flags[y * side + x] = 1;
    }
  }
  return { ...area, flags };
}
