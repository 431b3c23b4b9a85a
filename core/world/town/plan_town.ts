import { pickOne } from "../../math/hash.ts";
import type { Settlement } from "../continent/world.ts";
import type { Land } from "../ground/land.ts";
import type { TownStyleDef } from "../tiles/content.ts";
import { buildAuthored } from "./authored.ts";
import { dressTown } from "./dressing.ts";
import { buildAlongStreets } from "./lots.ts";
import type { TownPlan } from "./plan.ts";
import { furnishSquare, paveSquare } from "./square.ts";
import { growLanes } from "./streets.ts";
import { breakGround, finishPlan, type Works } from "./works.ts";
import { layYards } from "./yards.ts";

/** A town from its authored layout if a pack has one, and otherwise from a style for its tier. */
export function planTown(land: Land, settlement: Settlement): TownPlan {
  const works = breakGround(land, settlement);
  const layout = land.content.towns.get(settlement.id);
  const style = styleFor(works);
  if (layout) buildAuthored(works, layout);
  else if (style) {
    paveSquare(works, style);
    const streets = growLanes(works, style);
    buildAlongStreets(works, style, streets);
    furnishSquare(works, style, streets);
    layYards(works, style, streets);
    dressTown(works, style, streets);
  }
  return finishPlan(works);
}

/** One of the styles whose tier is nearest the town's. */
function styleFor({ land, settlement, next }: Works): TownStyleDef | undefined {
  const styles = [...land.content.town_styles.values()];
  const gap = (style: TownStyleDef) => Math.abs(style.tier - settlement.tier);
  const nearest = styles.filter((style) => gap(style) === Math.min(...styles.map(gap)));
  return pickOne(next(), nearest);
}
