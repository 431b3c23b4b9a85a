import type { Rect } from "../../../../core/math/grid.ts";
import type { Building } from "../../../../core/world/tiles/chunk.ts";
import type { Ground } from "../../../../core/world/ground/ground.ts";
import { CHUNK_SIZE } from "../../../../core/world/scale.ts";
import { indexIn } from "./area.ts";

/** A rectangle of tiles copied out of their chunks, so that neighbours are an index apart. */
export interface Survey extends Rect {
  readonly surface: Uint8Array;
  readonly fixture: Uint16Array;
  /** North to south, the order in which they are painted. */
  readonly buildings: readonly Building[];
}

export function surveyGround(ground: Ground, area: Rect): Survey {
  const surface = new Uint8Array(area.width * area.height);
  const fixture = new Uint16Array(area.width * area.height);
  const buildings = new Map<string, Building>();
  const [east, south] = [area.x + area.width, area.y + area.height];
  for (let chunkY = Math.floor(area.y / CHUNK_SIZE); chunkY * CHUNK_SIZE < south; chunkY++) {
    for (let chunkX = Math.floor(area.x / CHUNK_SIZE); chunkX * CHUNK_SIZE < east; chunkX++) {
      const chunk = ground.chunk(chunkX, chunkY);
      const [left, top] = [chunkX * CHUNK_SIZE, chunkY * CHUNK_SIZE];
      const first = Math.max(left, area.x);
      const span = Math.min(left + CHUNK_SIZE, east) - first;
      for (let y = Math.max(top, area.y); y < Math.min(top + CHUNK_SIZE, south); y++) {
        const from = (y - top) * CHUNK_SIZE + first - left;
        surface.set(chunk.surface.subarray(from, from + span), indexIn(area, first, y));
        fixture.set(chunk.fixture.subarray(from, from + span), indexIn(area, first, y));
      }
      for (const building of chunk.buildings) buildings.set(building.id, building);
    }
  }
  return { ...area, surface, fixture, buildings: [...buildings.values()].sort((a, b) => a.y - b.y || a.x - b.x) };
}
