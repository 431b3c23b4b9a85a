import { entry } from "../../math/table.ts";
import { FACINGS, type TownDef } from "../tiles/content.ts";
import { pinAt, placeAt, placeTown, stamp, tileOf } from "../tiles/drawing.ts";
import { raiseBuilding } from "./building.ts";
import { manPosts, type Works } from "./works.ts";

/** Lays out an authored town about the settlement's point, turned to meet its river. */
export function buildAuthored(works: Works, layout: TownDef): void {
  const { land, settlement, plot } = works;
  const whole = placeTown(layout, settlement);
  manPosts(works, stamp(plot, land.codes, layout, whole));
  for (const { template, facing, name, ...corner } of layout.buildings) {
    const def = entry(land.content.buildings, template);
    const drawn = placeAt(def, corner, FACINGS.indexOf(facing));
    const first = { x: 0, y: 0 };
    const placement = pinAt(def, first, tileOf(whole, tileOf(drawn, first)), (drawn.turn + whole.turn) % 4);
    raiseBuilding(works, def, placement, name);
  }
}
