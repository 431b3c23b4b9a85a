import { distance, overlaps } from "../../math/grid.ts";
import { CHUNK_SIZE } from "../scale.ts";
import { type Chunk, chunkArea, Surface } from "../tiles/chunk.ts";
import type { FixtureCodes } from "../tiles/fixture_codes.ts";
import { cellAt, eachTile, emptyPlot } from "../tiles/plot.ts";
import type { Dungeon } from "./dungeon.ts";

/** A chunk under the ground: a floor in solid wall, or beside one only the wall. Far from any floor there is none. */
export function floorChunk(
  dungeons: readonly Dungeon[],
  codes: FixtureCodes,
  chunkX: number,
  chunkY: number,
): Chunk | undefined {
  const area = chunkArea(chunkX, chunkY);
  const isNear = ({ x, y }: { x: number; y: number }) =>
    distance({ x: Math.floor(x / CHUNK_SIZE), y: Math.floor(y / CHUNK_SIZE) }, { x: chunkX, y: chunkY }) <= 1;
  const dungeon = dungeons.find(({ floors }) => floors.some(isNear));
  if (!dungeon) return undefined;
  const { surface, fixture } = emptyPlot(area);
  surface.fill(Surface.Rock);
  fixture.fill(codes.codeOf(dungeon.wall));
  const floor = dungeon.floors.find((floor) => overlaps(floor, area));
  if (floor) {
    const fixtures = [0, ...floor.fixtureIds.map(codes.codeOf)];
    eachTile(area, floor, (cell, x, y) => {
      surface[cell] = floor.surface[cellAt(floor, x, y)]!;
      fixture[cell] = fixtures[floor.fixture[cellAt(floor, x, y)]!] ?? 0;
    });
  }
  const { dangerZone } = dungeon;
  return { chunkX, chunkY, surface, fixture, dangerZone, spawns: floor?.spawns ?? [], buildings: [] };
}
