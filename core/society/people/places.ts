/** Places as a pack names them, whichever way the town has been turned. */
import type { Point } from "../../math/grid.ts";
import type { Settlement } from "../../world/continent/world.ts";
import type { Building } from "../../world/tiles/chunk.ts";
import { placeTown, tileOf } from "../../world/tiles/drawing.ts";
import type { TownPlan } from "../../world/town/plan.ts";
import type { SocietyContent } from "../content.ts";
import { VENUES } from "./person.ts";

export const OPEN_VENUES: readonly string[] = [VENUES.square, VENUES.fields, VENUES.streets];

export interface PlaceDef {
  /** A building's name or purpose, or one of `OPEN_VENUES`. */
  readonly at: string;
  /** Which of the buildings that answer to it, from 1. */
  readonly nth: number;
  /** A column and a row of the building's drawing, or in the open of the town's. */
  readonly tile?: readonly [number, number];
}

export interface VenueSpot {
  readonly venue: string;
  readonly post?: Point;
}

export function buildingFor<T extends { readonly name?: string; readonly purpose: string }>(
  buildings: readonly T[],
  { at, nth }: PlaceDef,
): T | undefined {
  return buildings.filter(({ name, purpose }) => name === at || purpose === at)[nth - 1];
}

/** A plan does not say how a building was turned, but its front door was drawn in the last row. */
function turnOf({ x, y, height, doors: [front] }: Building): number {
  if (!front || front.y === y + height - 1) return 0;
  return front.x === x ? 1 : front.y === y ? 2 : 3;
}

/** A building that a saved town was laid out without is stood in for by the square. */
export function locate(content: SocietyContent, settlement: Settlement, plan: TownPlan, place: PlaceDef): VenueSpot {
  const mark = place.tile && { x: place.tile[0], y: place.tile[1] };
  if (OPEN_VENUES.includes(place.at)) {
    const layout = content.towns.get(settlement.id);
    if (!layout || !mark) return { venue: place.at };
    const whole = placeTown(layout, settlement);
    return { venue: place.at, post: tileOf(whole, mark) };
  }
  const building = buildingFor(plan.buildings, place);
  if (!building) return { venue: VENUES.square };
  return { venue: building.id, ...mark && { post: tileOf({ ...building, turn: turnOf(building) }, mark) } };
}
