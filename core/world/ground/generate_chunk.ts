import { worldTileAt } from "../scale.ts";
import { type Chunk, chunkArea } from "../tiles/chunk.ts";
import { emptyPlot } from "../tiles/plot.ts";
import { carveRivers } from "../tiles/rivers.ts";
import { layRoads } from "../tiles/roads.ts";
import type { Land } from "./land.ts";
import { scatter } from "./passes/scatter.ts";
import { raiseSites } from "./passes/sites.ts";
import { placeHostiles } from "./passes/spawns.ts";
import { laySurface, surfaceClearings, surveyTerrain } from "./passes/surface.ts";
import { raiseTowns } from "./passes/towns.ts";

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
