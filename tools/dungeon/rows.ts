import type { Point } from "../../core/math/grid.ts";
import type { Dungeon, Floor } from "../../core/world/dungeon/dungeon.ts";
import { Surface } from "../../core/world/tiles/chunk.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { cellAt, eachTile } from "../../core/world/tiles/plot.ts";

export const LEGEND = "# blocked   < > stairs   ! goal   a-z key   A-Z its door   + door   ~ water   , slow   " +
  "* hazard   ^ trap   & foe   @ boss";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function terrainMark(ground: Ground, x: number, y: number): string {
  const passage = ground.passageAt(x, y);
  if (passage === "blocked") return "#";
  if (ground.isOpaque(x, y)) return "+";
  if (ground.surfaceAt(x, y) === Surface.ShallowWater) return "~";
  return passage === "slow" ? "," : ".";
}

/**
 * A floor of a frozen dungeon, a character to a tile. Secret doors and chasms are blocked. A cache is blocked too, unless
 * it is the goal or holds a key.
 */
export function rowsOf(ground: Ground, dungeon: Dungeon, floor: Floor): string[] {
  const keys = dungeon.floors.flatMap(({ locks }) => locks.map(({ key }) => key));
  const letterOf = (key: string) => LETTERS[keys.indexOf(key)]!;
  const marks: string[] = [];
  eachTile(floor, floor, (_, x, y) => marks.push(terrainMark(ground, x, y)));
  const draw = ({ x, y }: Point, mark: string) => marks[cellAt(floor, x, y)] = mark;
  for (const tile of floor.hazards.flatMap(({ tiles }) => tiles)) draw(tile, "*");
  for (const trap of floor.traps) draw(trap, "^");
  for (const spawn of floor.spawns) draw(spawn, spawn.id === dungeon.boss ? "@" : "&");
  for (const lock of floor.locks) draw(lock, letterOf(lock.key).toUpperCase());
  for (const cache of floor.caches) {
    if (cache.id === dungeon.prize) draw(cache, "!");
    else if (cache.key !== undefined) draw(cache, letterOf(cache.key));
  }
  draw(floor.up, "<");
  if (floor.down) draw(floor.down, ">");
  return Array.from(
    { length: floor.height },
    (_, row) => marks.slice(row * floor.width, (row + 1) * floor.width).join(""),
  );
}
