/** What the party knows of the floor that it is on. */
import { enclosing, type Point, type Rect, STEPS } from "../../../core/math/grid.ts";
import { maskHas, type TileMask } from "../../../core/math/sight.ts";
import type { Ground } from "../../../core/world/ground/ground.ts";
import { isWater } from "../../../core/world/tiles/passage.ts";
import { eachTile, indexIn, tilesRound } from "../paint/ground/area.ts";
import { isWall } from "../paint/ground/fixtures/fitting.ts";

export enum Charted {
  Unknown,
  Wall,
  Floor,
  Water,
  Obstacle,
  Door,
}

export interface Stair extends Point {
  readonly leads: "up" | "down";
}

/** Its rectangle is the floor's and one tile more, so that every tile of the floor has eight neighbours. */
export interface Chart extends Rect {
  readonly tiles: Uint8Array;
  readonly sight: TileMask;
  readonly stairs: readonly Stair[];
  /** The least rectangle round all that is known. */
  readonly explored: Rect;
}

export type ChartedGround = Pick<Ground, "fixtureAt" | "surfaceAt">;

function markOf(ground: ChartedGround, x: number, y: number): Charted {
  const fixture = ground.fixtureAt(x, y);
  if (isWall(fixture?.look)) return Charted.Wall;
  if (fixture?.look === "door" || fixture?.look === "gate") return Charted.Door;
  if (fixture?.passage === "blocked") return Charted.Obstacle;
  return isWater(ground.surfaceAt(x, y)) ? Charted.Water : Charted.Floor;
}

/** Walls in line with the eye hide one another, so each is as well known as the floor at its foot. */
export function chartOf(ground: ChartedGround, floor: Rect, remembered: TileMask, seen: TileMask): Chart {
  const area = tilesRound(floor, 1);
  const tiles = new Uint8Array(area.width * area.height);
  const flags = new Uint8Array(tiles.length);
  const known: Point[] = [];
  const stairs: Stair[] = [];
  eachTile(floor, (x, y) => {
    const isSeen = maskHas(seen, x, y);
    if (!isSeen && !maskHas(remembered, x, y)) return;
    const at = indexIn(area, x, y);
    const fixture = ground.fixtureAt(x, y);
    tiles[at] = markOf(ground, x, y);
    if (isSeen) flags[at] = 1;
    known.push({ x, y });
    if (fixture?.look === "stairs_up") stairs.push({ x, y, leads: "up" });
    if (fixture?.look === "stairs_down") stairs.push({ x, y, leads: "down" });
    if (fixture?.opaque) return;
    for (const step of STEPS) {
      const beside = at + step.y * area.width + step.x;
      if (!isWall(ground.fixtureAt(x + step.x, y + step.y)?.look)) continue;
      tiles[beside] = Charted.Wall;
      if (isSeen) flags[beside] = 1;
    }
  });
  return { ...area, tiles, sight: { ...area, flags }, stairs, explored: known.length ? enclosing(known, 1) : floor };
}
