import type { Point } from "@theriapolis/core";
import { STEPS } from "../../../../../core/math/grid.ts";

/** A rectangle at any angle, given by its middle. It is `length` long in the direction of `angle`. */
export interface Deck extends Point {
  readonly angle: number;
  readonly length: number;
  readonly width: number;
}

/** The tiles joined to `start`, diagonals included, in reading order whichever of them is the start. */
export function tilesJoinedTo(start: Point, belongs: (x: number, y: number) => boolean): Point[] {
  const tiles = new Map([[`${start.x},${start.y}`, start]]);
  for (const tile of tiles.values()) {
    for (const step of STEPS) {
      const [x, y] = [tile.x + step.x, tile.y + step.y];
      if (!tiles.has(`${x},${y}`) && belongs(x, y)) tiles.set(`${x},${y}`, { x, y });
    }
  }
  return [...tiles.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

/** The smallest deck at `angle` that holds the middle of every tile with half a tile to spare. */
export function deckOver(tiles: readonly Point[], angle: number): Deck {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = extent(tiles.map(({ x, y }) => (x + 0.5) * cos + (y + 0.5) * sin));
  const across = extent(tiles.map(({ x, y }) => (y + 0.5) * cos - (x + 0.5) * sin));
  return {
    x: along.middle * cos - across.middle * sin,
    y: along.middle * sin + across.middle * cos,
    angle,
    length: along.size + 1,
    width: across.size + 1,
  };
}

function extent(values: readonly number[]): { middle: number; size: number } {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, size: high - low };
}
