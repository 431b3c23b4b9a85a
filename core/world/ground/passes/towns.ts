import { overlaps } from "../../../math/grid.ts";
import { OUTSKIRTS, townArea } from "../../town/plan.ts";
import type { Building } from "../../tiles/chunk.ts";
import type { Land } from "../land.ts";
import { cellAt, eachTile, grown, type Plot, UNTOUCHED, Use } from "../../tiles/plot.ts";

/** Copies in the part of each town's plan that falls in a plot, and returns the buildings there. */
export function raiseTowns({ world, codes, planOf }: Land, plot: Plot): Building[] {
  const reach = grown(plot, OUTSKIRTS);
  const plans = world.settlements.filter((settlement) => overlaps(reach, townArea(settlement))).map(planOf);
  for (const plan of plans) {
    const fixtures = [0, ...plan.fixtureIds.map(codes.codeOf)];
    eachTile(plot, plan, (cell, x, y) => {
      const planned = cellAt(plan, x, y);
      if (plan.surface[planned] === UNTOUCHED) return;
      plot.surface[cell] = plan.surface[planned]!;
      plot.fixture[cell] = fixtures[plan.fixture[planned]!] ?? 0;
      plot.use[cell] = Use.Built;
    });
  }
  return plans.flatMap((plan) => plan.buildings.filter((building) => overlaps(plot, building)));
}
