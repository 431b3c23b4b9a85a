import type { Rect } from "../../math/grid.ts";
import { CHUNK_SIZE, worldTileAt } from "../scale.ts";
import type { Chunk } from "./chunk.ts";
import type { Land } from "./land.ts";
import { carveRivers } from "./passes/rivers.ts";
import { layRoads } from "./passes/roads.ts";
import { scatter } from "./passes/scatter.ts";
import { raiseSites } from "./passes/sites.ts";
import { placeHostiles } from "./passes/spawns.ts";
import { laySurface, surfaceClearings, surveyTerrain } from "./passes/surface.ts";
import { raiseTowns } from "./passes/towns.ts";
import { emptyPlot } from "./plot.ts";

export function chunkArea(chunkX: number, chunkY: number): Rect {
  return { x: chunkX * CHUNK_SIZE, y: chunkY * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE };
}

/** Makes a chunk of the map. It depends on no other chunk, so chunks may be made in any order. */
export function generateChunk(land: Land, chunkX: number, chunkY: number): Chunk {
  const { world } = land;
  const plot = emptyPlot(chunkArea(chunkX, chunkY));
  const terrains = surveyTerrain(land, plot);
  laySurface(land, plot, terrains);
  carveRivers(world, plot);
  layRoads(world, plot);
  const buildings = raiseTowns(land, plot);
  const sites = raiseSites(land, plot);
  const dangerZone = world.danger[worldTileAt(plot.x, plot.y)]!;
  const spawns = placeHostiles(land, plot, dangerZone, sites);
  surfaceClearings(plot, terrains);
  scatter(land, plot, terrains);
  return { chunkX, chunkY, surface: plot.surface, fixture: plot.fixture, dangerZone, spawns, buildings };
}
