import { decode, encode } from "@std/msgpack";
import type { PackSource } from "../../../../content/mod.ts";
import type { Point, Rect } from "../../../../core/math/grid.ts";
import type { World } from "../../../../core/world/continent/world.ts";
import type { GroundChanges } from "../../../../core/world/ground/changes.ts";
import { eachTile } from "../../../../core/world/tiles/plot.ts";
import { worldOf } from "../../../support/games.ts";

export const world: World = worldOf("ground");

/** The same continent with one biome from edge to edge, and nothing on it but what a test adds. */
export function plainOf(biome: string, features: Partial<World> = {}): World {
  const flat = (value: number) => new Uint8Array(world.water.length).fill(value);
  return {
    ...world,
    height: new Uint16Array(world.height.length),
    water: flat(0),
    biome: flat(0),
    biomeIds: [biome],
    encounters: flat(0),
    rivers: [],
    roads: [],
    settlements: [],
    sites: [],
    ...features,
  };
}

export function tilesIn(area: Rect): Point[] {
  const tiles: Point[] = [];
  eachTile(area, area, (_, x, y) => tiles.push({ x, y }));
  return tiles;
}

export function throughSave(changes: GroundChanges): GroundChanges {
  return decode(encode(changes));
}

export function packOf(kind: string, ...entries: unknown[]): PackSource {
  return {
    folder: "test",
    files: [
      { path: "pack.json", text: JSON.stringify({ id: "test", name: "Test", version: "1" }) },
      { path: `${kind}.json`, text: JSON.stringify(entries) },
    ],
  };
}

export function without<T>(table: ReadonlyMap<string, T>, id: string): Map<string, T> {
  return new Map([...table].filter(([key]) => key !== id));
}
