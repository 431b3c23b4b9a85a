/** The first pass: seas, lakes, beaches, and each biome's surfaces. */
import type { Point } from "../../../math/grid.ts";
import { noise } from "../../../math/noise.ts";
import { streamKey } from "../../../math/seed.ts";
import { biomeTileAt, heightAt, shoreAt } from "../../continent/sample.ts";
import { CHUNK_SIZE } from "../../scale.ts";
import { Surface } from "../../tiles/chunk.ts";
import type { TerrainDef } from "../../tiles/content.ts";
import type { Land } from "../land.ts";
import { blend, KNOT_GAP, knotBefore, KNOTS, sampleKnots } from "../lattice.ts";
import { CLEARED, type Plot, Use } from "../../tiles/plot.ts";

/** In tiles. */
const SHALLOWS_WIDTH = 3;
const BEACH_WIDTH = 2.5;
const BROAD_PATCH = 17;
const FINE_PATCH = 9;
/** The rise over one tile, as a share of the highest peak, at which half the ground is bare. */
const STEEP_SLOPE = 0.0022;
/** The noise is spread much like a triangle that reaches this far each way from 0. */
const NOISE_SPREAD = 0.66;

/** The terrain of each tile of a chunk. Only between knots that disagree is every tile looked up. */
export function surveyTerrain({ world, biomeOf, terrainOf }: Land, corner: Point): TerrainDef[] {
  const terrainAt = (x: number, y: number) => terrainOf(biomeOf(biomeTileAt(world, x, y)));
  const knots = sampleKnots(corner, terrainAt);
  const terrains = new Array<TerrainDef>(CHUNK_SIZE * CHUNK_SIZE).fill(knots[0]!);
  for (let top = 0; top < CHUNK_SIZE; top += KNOT_GAP) {
    for (let left = 0; left < CHUNK_SIZE; left += KNOT_GAP) {
      const knot = knotBefore(left, top);
      const first = knots[knot]!;
      const agreed = first === knots[knot + 1] && first === knots[knot + KNOTS] && first === knots[knot + KNOTS + 1];
      for (let dy = top; dy < top + KNOT_GAP; dy++) {
        for (let dx = left; dx < left + KNOT_GAP; dx++) {
          terrains[dy * CHUNK_SIZE + dx] = agreed ? first : terrainAt(corner.x + dx + 0.5, corner.y + dy + 0.5);
        }
      }
    }
  }
  return terrains;
}

/** Patches take, in turn, the crests of the broad noise and of the fine, and then their troughs. */
function patchAt({ patches, surface }: TerrainDef, broad: number, fine: number): Surface {
  for (let i = 0; i < patches.length; i++) {
    const level = (i % 2 === 0 ? broad : fine) * (i < 2 ? 1 : -1);
    const belowCrest = 1 - level / NOISE_SPREAD;
    if (belowCrest * Math.abs(belowCrest) < 2 * patches[i]!.share) return patches[i]!.surface;
  }
  return surface;
}

/** Read square on, the noise would line its patches up with the tiles. */
function slantedNoise(key: number, x: number, y: number, size: number): number {
  return noise(key, (0.8 * x + 0.6 * y) / size, (0.8 * y - 0.6 * x) / size);
}

export function laySurface({ world }: Land, plot: Plot, terrains: readonly TerrainDef[]): void {
  const key = streamKey(world.seed, "ground.patches");
  const shores = sampleKnots(plot, (x, y) => shoreAt(world, x, y));
  const broads = sampleKnots(plot, (x, y) => slantedNoise(key, x, y, BROAD_PATCH));
  const fines = sampleKnots(plot, (x, y) => slantedNoise(~key, y, x, FINE_PATCH));
  const slopes = sampleKnots(plot, (x, y) => {
    const here = heightAt(world, x, y);
    return Math.abs(heightAt(world, x + 1, y) - here) + Math.abs(heightAt(world, x, y + 1) - here);
  });
  for (let dy = 0, cell = 0; dy < CHUNK_SIZE; dy++) {
    for (let dx = 0; dx < CHUNK_SIZE; dx++, cell++) {
      const terrain = terrains[cell]!;
      const shore = blend(shores, dx, dy);
      const fine = blend(fines, dx, dy);
      let surface: Surface;
      if (shore < 0) surface = shore < -SHALLOWS_WIDTH * (1 + fine / 2) ? Surface.DeepWater : Surface.ShallowWater;
      else if (shore < BEACH_WIDTH * (1 + fine / 2)) surface = terrain.beach;
      else if (blend(slopes, dx, dy) > STEEP_SLOPE * (1 + fine)) surface = terrain.steep;
      else surface = patchAt(terrain, blend(broads, dx, dy), fine);
      plot.surface[cell] = surface;
      if (shore < BEACH_WIDTH) plot.use[cell] = shore < 0 ? Use.Water : Use.Bank;
    }
  }
}

/** Gives the tiles that other passes have cleared the surface that suits their biome. */
export function surfaceClearings({ surface }: Plot, terrains: readonly TerrainDef[]): void {
  for (let cell = surface.indexOf(CLEARED); cell >= 0 && cell < surface.length; cell++) {
    if (surface[cell] === CLEARED) surface[cell] = terrains[cell]!.cleared;
  }
}
