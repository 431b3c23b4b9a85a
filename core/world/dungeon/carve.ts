/** The cuts that layouts are made with. None goes beyond the bounds. */
import { around, contains, length, type Point, type Rect } from "../../math/grid.ts";
import { noise } from "../../math/noise.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import type { Surface } from "../tiles/chunk.ts";
import { eachTile } from "../tiles/plot.ts";
import { cellOf, type Dig, put } from "./dig.ts";

/** The tiles from one bulge of a rough wall to the next. */
const ROUGHNESS_SCALE = 3;

export function carveRect(dig: Dig, area: Rect, surface?: Surface): void {
  eachTile(dig.bounds, area, (_, x, y) => put(dig, cellOf({ x, y }), undefined, surface));
}

/** Sets a fitting on a tile, if the dungeon has one of that sort. */
export function fit(dig: Dig, at: Point, fixture: string | undefined): void {
  if (fixture !== undefined && contains(dig.bounds, at.x, at.y)) put(dig, cellOf(at), fixture);
}

/** Visits the tiles of the bounds that lie within a radius of a centre, and tells how far out each is. */
export function eachWithin(dig: Dig, centre: Point, radius: number, visit: (tile: Point, gap: number) => void): void {
  eachTile(dig.bounds, around(centre, Math.floor(radius)), (_, x, y) => {
    const gap = length(centre, { x, y });
    if (gap <= radius) visit({ x, y }, gap);
  });
}

/** Returns the square that holds it. */
export function carveDisc(dig: Dig, centre: Point, radius: number, surface?: Surface): Rect {
  eachWithin(dig, centre, radius, (tile) => put(dig, cellOf(tile), undefined, surface));
  return around(centre, Math.floor(radius));
}

/** A disc whose edge wanders in and out by up to half its radius. */
export function carveBlob(dig: Dig, centre: Point, radius: number): Rect {
  const key = dig.luck.next();
  eachWithin(dig, centre, 1.5 * radius, (tile, gap) => {
    const edge = radius * (1 + 0.6 * noise(key, tile.x / ROUGHNESS_SCALE, tile.y / ROUGHNESS_SCALE));
    if (gap <= edge) put(dig, cellOf(tile), undefined);
  });
  return around(centre, Math.floor(radius));
}

/** A passage two tiles wide that snakes up to `sway` tiles to either side of the straight line. */
export function carveRun(dig: Dig, from: Point, to: Point, sway = 0): void {
  const { bounds } = dig;
  const span = length(from, to) || 1;
  const steps = Math.ceil(3 * span);
  let last = from;
  for (let step = 0; step <= steps; step++) {
    const t = step / steps;
    // An S that peaks at 1 and -1.
    const aside = sway * 10.4 * t * (1 - t) * (1 - 2 * t) / span;
    const x = clamp(Math.round(lerp(from.x, to.x, t) + aside * (to.y - from.y)), bounds.x, bounds.x + bounds.width - 2);
    const y = clamp(
      Math.round(lerp(from.y, to.y, t) - aside * (to.x - from.x)),
      bounds.y,
      bounds.y + bounds.height - 2,
    );
    if (step > 0 && x === last.x && y === last.y) continue;
    carveRect(dig, { x, y: last.y, width: 2, height: 2 });
    carveRect(dig, { x, y, width: 2, height: 2 });
    last = { x, y };
  }
}

/** The rectangle with two tiles for opposite corners. */
export function spanning(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}
