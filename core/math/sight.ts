import { type Body, contains, enclosing, type Point, type Rect, tilesOf } from "./grid.ts";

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

/** Two bodies see each other when any tile of one has a clear line to any tile of the other, within `radius`. */
export function inSight(a: Body, b: Body, radius: number, blocks: TileTest): boolean {
  const linked = (from: Point, to: Point) =>
    withinRadius(from, to, radius) && lineIsClear(from.x, from.y, to.x, to.y, blocks);
  if ((a.span ?? 1) === 1 && (b.span ?? 1) === 1) return linked(a, b);
  const targets = tilesOf(b);
  return tilesOf(a).some((from) => targets.some((to) => linked(from, to)));
}

/** A patch of the grid with one flag for each tile, row by row. */
export interface TileMask extends Rect {
  readonly flags: Uint8Array;
}

export function maskHas(mask: TileMask, x: number, y: number): boolean {
  return contains(mask, x, y) && mask.flags[(y - mask.y) * mask.width + x - mask.x] === 1;
}

/** Sight ends at a circle, where the rules' own distance would give a square. */
function withinRadius(a: Point, b: Point, radius: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= radius * (radius + 1);
}

/** Every tile that has a clear line to one of `eyes` within `radius` of it. */
export function fieldOfView(eyes: readonly Point[], radius: number, blocks: TileTest): TileMask {
  const area = enclosing(eyes, radius);
  const { width, height } = area;
  const walls = new Uint8Array(width * height);
  // wallsBefore[y][x] counts the walls above and left of a corner, so a box with none needs no line walked.
  const wallsBefore = new Uint16Array((width + 1) * (height + 1));
  for (let y = 0; y < height; y++) {
    let inRow = 0;
    for (let x = 0; x < width; x++) {
      inRow += walls[y * width + x] = blocks(area.x + x, area.y + y) ? 1 : 0;
      wallsBefore[(y + 1) * (width + 1) + x + 1] = wallsBefore[y * (width + 1) + x + 1]! + inRow;
    }
  }
  const isWall: TileTest = (x, y) => walls[y * width + x] === 1;
  const flags = new Uint8Array(width * height);
  for (const eye of eyes) {
    const eyeX = eye.x - area.x;
    const eyeY = eye.y - area.y;
    for (let y = eyeY - radius; y <= eyeY + radius; y++) {
      const top = Math.min(y, eyeY) * (width + 1);
      const bottom = (Math.max(y, eyeY) + 1) * (width + 1);
      const half = Math.floor(Math.sqrt(radius * (radius + 1) - (y - eyeY) * (y - eyeY)));
      for (let x = eyeX - half; x <= eyeX + half; x++) {
        if (flags[y * width + x] === 1) continue;
        const left = Math.min(x, eyeX);
        const right = Math.max(x, eyeX) + 1;
        const between = wallsBefore[bottom + right]! - wallsBefore[bottom + left]! - wallsBefore[top + right]! +
          wallsBefore[top + left]!;
        if (between === 0 || lineIsClear(eyeX, eyeY, x, y, isWall)) flags[y * width + x] = 1;
      }
    }
  }
  return { ...area, flags };
}
