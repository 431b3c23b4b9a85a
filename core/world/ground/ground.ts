import { contains, overlaps, type Rect, STEPS } from "../../math/grid.ts";
import type { BiomeDef } from "../continent/content.ts";
import { biomeTileAt } from "../continent/sample.ts";
import type { Settlement, World } from "../continent/world.ts";
import type { Dungeon, Floor } from "../dungeon/dungeon.ts";
import { floorChunk } from "../dungeon/floor_chunk.ts";
import { planDungeon } from "../dungeon/plan_dungeon.ts";
import { CHUNK_SIZE, MAP_SIZE, WORLD_SPAN, WORLD_TILE } from "../scale.ts";
import { type Building, type Chunk, chunkArea, type Spawn, Surface } from "../tiles/chunk.ts";
import type { FixtureDef, GroundContent, Passage } from "../tiles/content.ts";
import { passageOf } from "../tiles/passage.ts";
import { grown } from "../tiles/plot.ts";
import { townArea, type TownPlan } from "../town/plan.ts";
import { isUnderground, onMap } from "../underground.ts";
import { applyTileChanges, type GroundChanges, noChanges, recordTile } from "./changes.ts";
import { ChunkCache } from "./chunk_cache.ts";
import { generateChunk } from "./generate_chunk.ts";
import { type Land, landOf } from "./land.ts";

export { type GroundChanges, noChanges };

export interface GroundOptions {
  /** How many chunks are kept, at 12 KB each. */
  readonly cacheSize?: number;
}

const DEFAULT_CACHE_SIZE = 25;
const MAP: Rect = { x: 0, y: 0, width: WORLD_SPAN, height: WORLD_SPAN };
const CHUNK_BITS = 31 - Math.clz32(CHUNK_SIZE);
const CHUNK_MASK = CHUNK_SIZE - 1;

const OPEN_SEA: Omit<Chunk, "chunkX" | "chunkY"> = {
  surface: new Uint8Array(CHUNK_SIZE * CHUNK_SIZE).fill(Surface.DeepWater),
  fixture: new Uint16Array(CHUNK_SIZE * CHUNK_SIZE),
  dangerZone: 0,
  spawns: [],
  buildings: [],
};

function cellOf(x: number, y: number): number {
  return (y & CHUNK_MASK) << CHUNK_BITS | x & CHUNK_MASK;
}

/** The ground of a whole world, made a chunk at a time as it is asked about. Off the map there is deep water. */
export class Ground {
  readonly #land: Land;
  readonly #cache: ChunkCache;
  readonly #dungeons = new Map<string, Dungeon | undefined>();
  /** Nearly every question is about the same chunk as the one before. */
  #latest: Chunk = { chunkX: -1, chunkY: -1, ...OPEN_SEA };

  constructor(
    readonly world: World,
    readonly content: GroundContent,
    readonly changes: GroundChanges = noChanges(),
    { cacheSize = DEFAULT_CACHE_SIZE }: GroundOptions = {},
  ) {
    this.#cache = new ChunkCache(cacheSize);
    this.#land = landOf(world, content, changes);
  }

  chunk(chunkX: number, chunkY: number): Chunk {
    let chunk = this.#cache.get(chunkX, chunkY);
    if (!chunk) {
      chunk = contains(MAP, chunkX * CHUNK_SIZE, chunkY * CHUNK_SIZE)
        ? generateChunk(this.#land, chunkX, chunkY)
        : floorChunk(Object.values(this.changes.dungeons), this.#land.codes, chunkX, chunkY);
      if (!chunk) return { chunkX, chunkY, ...OPEN_SEA };
      applyTileChanges(chunk, this.changes, this.#land.codes);
      this.#cache.add(chunk);
    }
    return chunk;
  }

  /** Makes at most one missing chunk of the nine round a tile. False when none was missing. */
  prewarm(x: number, y: number): boolean {
    const missing = [{ x: 0, y: 0 }, ...STEPS]
      .map((step) => ({ x: x + step.x * CHUNK_SIZE, y: y + step.y * CHUNK_SIZE }))
      .find((tile) => contains(MAP, tile.x, tile.y) && !this.#cache.get(tile.x >> CHUNK_BITS, tile.y >> CHUNK_BITS));
    if (missing) this.chunk(missing.x >> CHUNK_BITS, missing.y >> CHUNK_BITS);
    return missing !== undefined;
  }

  /** Decodes a value of `Chunk.fixture`. */
  fixtureOf(code: number): FixtureDef | undefined {
    return this.#land.codes.defs[code];
  }

  surfaceAt(x: number, y: number): Surface {
    return this.#chunkAt(x, y).surface[cellOf(x, y)]!;
  }

  fixtureAt(x: number, y: number): FixtureDef | undefined {
    return this.fixtureOf(this.#chunkAt(x, y).fixture[cellOf(x, y)]!);
  }

  passageAt(x: number, y: number): Passage {
    const { surface, fixture } = this.#chunkAt(x, y);
    const cell = cellOf(x, y);
    return passageOf(surface[cell]!, this.fixtureOf(fixture[cell]!));
  }

  isOpaque(x: number, y: number): boolean {
    return this.fixtureAt(x, y)?.opaque === true;
  }

  biomeAt(x: number, y: number): BiomeDef {
    const above = onMap(this.world, { x, y });
    return this.biomeOfWorldTile(biomeTileAt(this.world, Math.floor(above.x) + 0.5, Math.floor(above.y) + 0.5));
  }

  biomeOfWorldTile(index: number): BiomeDef {
    return this.#land.biomeOf(index);
  }

  buildingAt(x: number, y: number): Building | undefined {
    return this.#chunkAt(x, y).buildings.find((building) => contains(building, x, y));
  }

  settlementAt(x: number, y: number): Settlement | undefined {
    return this.world.settlements.find((settlement) => contains(townArea(settlement), x, y));
  }

  planOf(settlement: Settlement): TownPlan {
    return this.#land.planOf(settlement);
  }

  /** What is under a site or settlement, as it was frozen or else as the generator makes it. */
  dungeonOf(id: string): Dungeon | undefined {
    if (Object.hasOwn(this.changes.dungeons, id)) return this.changes.dungeons[id];
    if (!this.#dungeons.has(id)) this.#dungeons.set(id, planDungeon(this.#land, id));
    return this.#dungeons.get(id);
  }

  /** Only a dungeon that has been frozen has tiles. */
  floorAt(x: number, y: number): { readonly dungeon: Dungeon; readonly floor: Floor } | undefined {
    if (!isUnderground({ x, y })) return undefined;
    for (const dungeon of Object.values(this.changes.dungeons)) {
      const floor = dungeon.floors.find((floor) => contains(floor, x, y));
      if (floor) return { dungeon, floor };
    }
    return undefined;
  }

  spawnsIn(rect: Rect): Spawn[] {
    const spawns: Spawn[] = [];
    for (let chunkY = rect.y >> CHUNK_BITS; chunkY * CHUNK_SIZE < rect.y + rect.height; chunkY++) {
      for (let chunkX = rect.x >> CHUNK_BITS; chunkX * CHUNK_SIZE < rect.x + rect.width; chunkX++) {
        for (const spawn of this.chunk(chunkX, chunkY).spawns) if (contains(rect, spawn.x, spawn.y)) spawns.push(spawn);
      }
    }
    return spawns;
  }

  setTile(x: number, y: number, surface: Surface, fixtureId: string | undefined): void {
    if (!contains(MAP, x, y) && !this.floorAt(x, y)) return;
    recordTile(this.changes, x, y, surface, fixtureId);
    this.#forget({ x, y, width: 1, height: 1 });
  }

  setBiome(worldTile: number, biomeId: string): void {
    const x = worldTile % MAP_SIZE * WORLD_TILE;
    const y = Math.floor(worldTile / MAP_SIZE) * WORLD_TILE;
    if (!contains(MAP, x, y)) return;
    this.changes.biomes[worldTile] = biomeId;
    // A biome's border wanders into the world tiles beside it.
    this.#forget(grown({ x, y, width: WORLD_TILE, height: WORLD_TILE }, WORLD_TILE));
  }

  /** Copies a town's plan into the changes, so that it stays as it is whatever becomes of the generator or the packs. */
  freezeTown(settlementId: string): void {
    const settlement = this.world.settlements.find(({ id }) => id === settlementId);
    if (settlement) this.changes.towns[settlementId] = this.planOf(settlement);
  }

  /** Copies a dungeon into the changes, as `freezeTown` does a town. */
  freezeDungeon(id: string): void {
    const dungeon = this.dungeonOf(id);
    if (!dungeon) return;
    this.changes.dungeons[id] = dungeon;
    for (const floor of dungeon.floors) this.#forget(grown(floor, CHUNK_SIZE));
  }

  #chunkAt(x: number, y: number): Chunk {
    const latest = this.#latest;
    if (x >> CHUNK_BITS === latest.chunkX && y >> CHUNK_BITS === latest.chunkY) return latest;
    return this.#latest = this.chunk(x >> CHUNK_BITS, y >> CHUNK_BITS);
  }

  #forget(area: Rect): void {
    this.#cache.dropWhere(({ chunkX, chunkY }) => overlaps(area, chunkArea(chunkX, chunkY)));
    this.#latest = { chunkX: -1, chunkY: -1, ...OPEN_SEA };
  }
}
