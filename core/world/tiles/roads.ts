import { roadsNear } from "../continent/lines.ts";
import type { World } from "../continent/world.ts";
import { Surface } from "./chunk.ts";
import { grown, type Plot, Use } from "./plot.ts";
import { eachTileUnder } from "./stroke.ts";

/** Tiles kept bare on each side, so that no crown hides the road. */
const VERGE_WIDTH = 1;

export function layRoads(world: World, plot: Plot): void {
  const { surface, use } = plot;
  for (const stretch of roadsNear(world, grown(plot, VERGE_WIDTH + 1))) {
    eachTileUnder(plot, stretch, VERGE_WIDTH, (cell, inset) => {
      const was = use[cell]!;
      if (inset < 0) {
        if (was <= Use.Bank) use[cell] = Use.Cleared;
      } else if (was !== Use.Way) {
        surface[cell] = was === Use.Water ? Surface.Bridge : was === Use.Stream ? Surface.Ford : Surface.Road;
        use[cell] = Use.Way;
      }
    });
  }
}
