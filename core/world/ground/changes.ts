import { overlaps, type Rect } from "../../math/grid.ts";
import type { Dungeon } from "../dungeon/dungeon.ts";
import { CHUNK_SIZE } from "../scale.ts";
import { type Chunk, chunkKey, type Surface } from "../tiles/chunk.ts";
import type { FixtureCodes } from "../tiles/fixture_codes.ts";
import type { TownPlan } from "../town/plan.ts";

/** What a save holds of the ground. Each entry says what is there now, so it fits whatever the generator puts under it. */
export interface GroundChanges {
  /** By "chunkX,chunkY", five bytes a tile: its column, its row, its surface, and two for its fixture. */
  readonly tiles: Record<string, Uint8Array>;
  /** The fixtures that `tiles` numbers from 1. */
  readonly fixtureIds: string[];
  /** Biome ids, by world tile. */
  readonly biomes: Record<string, string>;
  /** By settlement id. */
  readonly towns: Record<string, TownPlan>;
  /** Those that have been entered, by id. */
  readonly dungeons: Record<string, Dungeon>;
}

export const RECORD_BYTES = 5;

export function noChanges(): GroundChanges {
  return { tiles: {}, fixtureIds: [], biomes: {}, towns: {}, dungeons: {} };
}

/** Notes what a tile on the map now holds, in place of any earlier note of it. */
export function recordTile(changes: GroundChanges, x: number, y: number, surface: Surface, fixtureId?: string): void {
  const { tiles, fixtureIds } = changes;
  const key = chunkKey(x, y);
  const column = x % CHUNK_SIZE;
  const row = y % CHUNK_SIZE;
  const before = tiles[key] ?? new Uint8Array();
  let at = 0;
  while (at < before.length && (before[at] !== column || before[at + 1] !== row)) at += RECORD_BYTES;
  const fixture = fixtureId === undefined ? 0 : fixtureIds.indexOf(fixtureId) + 1 || fixtureIds.push(fixtureId);
  const after = new Uint8Array(Math.max(before.length, at + RECORD_BYTES));
  after.set(before);
  after.set([column, row, surface, fixture & 0xff, fixture >> 8], at);
  tiles[key] = after;
}

/** Whether an area is certainly as the seed made it. */
export function isUnchanged({ tiles, biomes }: GroundChanges, area: Rect): boolean {
  return Object.keys(biomes).length === 0 && Object.keys(tiles).every((key) => {
    const [x = 0, y = 0] = key.split(",").map((chunk) => Number(chunk) * CHUNK_SIZE);
    return !overlaps(area, { x, y, width: CHUNK_SIZE, height: CHUNK_SIZE });
  });
}

export function applyTileChanges(chunk: Chunk, changes: GroundChanges, codes: FixtureCodes): void {
  const records = changes.tiles[`${chunk.chunkX},${chunk.chunkY}`];
  if (!records) return;
  for (let at = 0; at < records.length; at += RECORD_BYTES) {
    const cell = records[at + 1]! * CHUNK_SIZE + records[at]!;
    chunk.surface[cell] = records[at + 2]!;
    chunk.fixture[cell] = codes.codeOf(changes.fixtureIds[(records[at + 3]! | records[at + 4]! << 8) - 1]);
  }
}
