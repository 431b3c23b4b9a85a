import { overlaps, type Rect } from "../../core/math/grid.ts";
import type { Building } from "../../core/world/tiles/chunk.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { townArea } from "../../core/world/town/plan.ts";

/** The buildings that overlap an area of tiles. */
export function buildingsIn(ground: Ground, area: Rect): Building[] {
  return ground.world.settlements
    .filter((settlement) => overlaps(townArea(settlement), area))
    .flatMap((settlement) => ground.planOf(settlement).buildings.filter((building) => overlaps(building, area)));
}
