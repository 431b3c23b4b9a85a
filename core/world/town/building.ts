import type { Point } from "../../math/grid.ts";
import { below, pickOne } from "../../math/hash.ts";
import { type BuildingDef, MARKS } from "../tiles/content.ts";
import { findMarks, type Placement, stamp, tileOf } from "../tiles/drawing.ts";
import { manPosts, type Works } from "./works.ts";

/** Builds and furnishes one building, and puts its folk at their posts. */
export function raiseBuilding(works: Works, def: BuildingDef, placement: Placement, name = nameFor(works, def)): void {
  const { land, settlement, plot, buildings, next } = works;
  const id = `${settlement.id}:${buildings.length}`;
  const { x, y, width, height } = placement;
  const isOuter = (door: Point) =>
    door.x === x || door.y === y || door.x === x + width - 1 || door.y === y + height - 1;
  buildings.push({
    id,
    name,
    purpose: def.purpose,
    x,
    y,
    width,
    height,
    roof: { ...def.roofs[below(next(), def.roofs.length)]! },
    ...(def.icon === undefined ? {} : { icon: def.icon }),
    // The front door comes first.
    doors: findMarks(def, MARKS.door).reverse().map((mark) => tileOf(placement, mark)).filter(isOuter),
  });
  manPosts(works, stamp(plot, land.codes, def, placement, { floor: def.floor }), id);
}

function nameFor({ next }: Works, { name, name_parts }: BuildingDef): string {
  return name_parts.map((choices) => pickOne(next(), choices)).join(" ") || name;
}
