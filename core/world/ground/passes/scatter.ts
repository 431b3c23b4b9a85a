/** The last pass, so that it fits round all the others: whatever grows or lies on the land that is still wild. */
import { around } from "../../../math/grid.ts";
import { mix, unit } from "../../../math/hash.ts";
import { noise } from "../../../math/noise.ts";
import { lerp } from "../../../math/scalar.ts";
import { streamKey } from "../../../math/seed.ts";
import { CHUNK_SIZE } from "../../scale.ts";
import { Surface } from "../../tiles/chunk.ts";
import type { Growth, TerrainDef } from "../../tiles/content.ts";
import type { Land } from "../land.ts";
import { blend, sampleKnots } from "../lattice.ts";
import { type Plot, Use } from "../../tiles/plot.ts";
import { pickId } from "../../tiles/weights.ts";

/** In tiles. */
const GROVE_SIZE = 21;
/** How strongly trees gather into groves and leave glades. */
const GROVE_CONTRAST = 2.2;

/**
 * The tiles of any chunk on which something may stand, found by throwing darts until no more fit. No two touch, even
 * across a chunk's border, so the thickest wood can be walked. Each chunk uses a different share of them.
 */
const FOOTINGS = ((): Uint8Array => {
  const footings = new Uint8Array(CHUNK_SIZE * CHUNK_SIZE);
  const crowded = new Uint8Array(footings.length);
  const wrap = (along: number) => (along + CHUNK_SIZE) % CHUNK_SIZE;
  for (let dart = 0; dart < 8 * footings.length; dart++) {
    const cell = (mix(0, dart) >>> 0) % footings.length;
    if (crowded[cell]) continue;
    footings[cell] = 1;
    const { x, y } = around({ x: cell % CHUNK_SIZE, y: Math.floor(cell / CHUNK_SIZE) }, 1);
    for (let i = 0; i < 9; i++) crowded[wrap(y + Math.floor(i / 3)) * CHUNK_SIZE + wrap(x + i % 3)] = 1;
  }
  return footings;
})();

/** Times the usual density. The sparser the trees, the more they huddle: a wood has glades, and a plain has copses. */
function groveThickness(growth: Growth | undefined, grove: number): number {
  const thickness = Math.max(0, 1 + GROVE_CONTRAST * grove);
  return thickness * lerp(thickness * thickness * thickness / 3, 1, growth?.density ?? 0);
}

export function scatter({ world, codes }: Land, plot: Plot, terrains: readonly TerrainDef[]): void {
  const key = streamKey(world.seed, "ground.scatter");
  const groves = sampleKnots(plot, (x, y) => noise(key, x / GROVE_SIZE, y / GROVE_SIZE));

  function sprout(growth: Growth | undefined, hash: number, thickness: number): number {
    if (!growth || unit(hash) >= growth.density * thickness) return 0;
    return codes.codeOf(pickId(mix(hash, 1), growth.fixtures));
  }

  for (let dy = 0, cell = 0; dy < CHUNK_SIZE; dy++) {
    const rowKey = mix(key, plot.y + dy);
    for (let dx = 0; dx < CHUNK_SIZE; dx++, cell++) {
      const use = plot.use[cell]!;
      if (use > Use.Bank) continue;
      const terrain = terrains[cell]!;
      const hash = mix(rowKey, plot.x + dx);
      const isWet = use === Use.Bank || plot.surface[cell] === Surface.ShallowWater;
      if (terrain.fill !== undefined && !isWet) plot.fixture[cell] = codes.codeOf(terrain.fill);
      else if (FOOTINGS[cell] && !isWet) {
        plot.fixture[cell] = sprout(terrain.standing, hash, groveThickness(terrain.standing, blend(groves, dx, dy)));
      } else {
        const code = sprout(isWet ? terrain.waterside : terrain.undergrowth, hash, 1);
        if (code !== 0 && codes.defs[code]?.passage !== "blocked") plot.fixture[cell] = code;
      }
    }
  }
}
