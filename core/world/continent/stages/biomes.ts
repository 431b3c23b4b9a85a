/** Gives each cell the biome whose habitat fits it most closely. */
import { compareIds } from "../../../math/scalar.ts";
import type { BiomeDef, Habitat, Span } from "../content.ts";
import { CELLS, ranks } from "../layers.ts";
import { UnfitContent } from "../unfit_content.ts";
import { Water } from "../world.ts";
import type { Drainage } from "./drainage.ts";

/** The layers that a habitat speaks of, beside height. */
interface Conditions {
  readonly temperature: Uint8Array;
  readonly moisture: Uint8Array;
  readonly inland: Float32Array;
}

/** A biome is saved as one byte. */
const MOST_BIOMES = 256;

/** An index into `biomes` for each cell. */
export function growBiomes(biomes: readonly BiomeDef[], drainage: Drainage, conditions: Conditions): Uint8Array {
  const { water, upward } = drainage;
  const sea = biomes.findLastIndex((biome) => biome.habitat === "sea");
  const lake = biomes.findLastIndex((biome) => biome.habitat === "lake");
  const niches = biomes
    .flatMap(({ id, habitat }, index) => typeof habitat === "object" ? [{ id, index, habitat }] : [])
    .sort((a, b) => breadth(a.habitat) - breadth(b.habitat) || compareIds(a.id, b.id));
  if (sea < 0 || lake < 0 || niches.length === 0 || biomes.length > MOST_BIOMES) {
    throw new UnfitContent([`It takes a sea biome, a lake biome and a land biome, and at most ${MOST_BIOMES} in all.`]);
  }

  const height = ranks(drainage.height, upward);
  const inland = ranks(conditions.inland, upward);
  const misfit = (habitat: Habitat, cell: number) =>
    outside(habitat.height, height[cell]!) + outside(habitat.temperature, conditions.temperature[cell]! / 255) +
    outside(habitat.moisture, conditions.moisture[cell]! / 255) + outside(habitat.inland, inland[cell]!);
  const layer = new Uint8Array(CELLS).fill(sea);
  for (const cell of upward) {
    if (water[cell] === Water.Lake) {
      layer[cell] = lake;
      continue;
    }
    // Narrow habitats come first, so that of those that fit, the choosiest wins.
    for (let i = 0, least = Infinity; i < niches.length && least > 0; i++) {
      const miss = misfit(niches[i]!.habitat, cell);
      if (miss >= least) continue;
      least = miss;
      layer[cell] = niches[i]!.index;
    }
  }
  return layer;
}

function breadth({ height, temperature, moisture, inland }: Habitat): number {
  return [height, temperature, moisture, inland].reduce((product, [low, high]) => product * (high - low), 1);
}

function outside(span: Span, value: number): number {
  return Math.max(0, span[0] - value, value - span[1]);
}
