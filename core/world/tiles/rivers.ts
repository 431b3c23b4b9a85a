import { riversNear } from "../continent/lines.ts";
import { DEEP_RIVER_WIDTH, type World } from "../continent/world.ts";
import { Surface } from "./chunk.ts";
import { grown, type Plot, Use } from "./plot.ts";
import { eachTileUnder } from "./stroke.ts";

/** In tiles. */
const BANK_WIDTH = 1;
const SHALLOW_EDGE = 1;

/** Water only ever deepens, so the order of the rivers does not matter. */
export function carveRivers(world: World, plot: Plot): void {
  const { surface, use } = plot;
  for (const stretch of riversNear(world, grown(plot, BANK_WIDTH + 1))) {
    eachTileUnder(plot, stretch, BANK_WIDTH, (cell, inset, width) => {
      const isDeep = width >= DEEP_RIVER_WIDTH;
      use[cell] = Math.max(use[cell]!, inset < 0 ? Use.Bank : isDeep ? Use.Water : Use.Stream);
      if (inset < 0 || surface[cell] === Surface.DeepWater) return;
      surface[cell] = isDeep && inset > SHALLOW_EDGE ? Surface.DeepWater : Surface.ShallowWater;
    });
  }
}
