/** Where the places that a pack names in an authored town are. */
import { contains, distance, type Point } from "../../math/grid.ts";
import { locate } from "../../society/people/places.ts";
import type { TownSpot } from "../../society/world_question.ts";
import type { Building } from "../../world/tiles/chunk.ts";
import { type Game, heroOf } from "../game.ts";

/** With no tile named, an open place is this much wider than a point. */
const OPEN_TILES = 6;

export interface Located {
  readonly name: string;
  /** Its tile, or else the tile inside its front door, or else the middle of the square. */
  readonly at: Point;
  readonly building?: Building;
}

function insideOf(building: Building): Point {
  const { x, y, width, height, doors: [door = building] } = building;
  const within = (value: number, from: number, span: number) => Math.max(from + 1, Math.min(from + span - 2, value));
  return { x: within(door.x, x, width), y: within(door.y, y, height) };
}

/** Nothing, in a world that has no such town. */
export function locateSpot({ census, content, ground }: Game, spot: TownSpot): Located | undefined {
  const town = census.towns.get(spot.town);
  if (!town) return undefined;
  const plan = ground.planOf(town);
  const { venue, post } = locate(content, town, plan, spot);
  const building = plan.buildings.find(({ id }) => id === venue);
  const { x, y } = post ?? (building ? insideOf(building) : town);
  return { name: building?.name ?? town.name, at: { x, y }, building };
}

export function isAtSpot(game: Game, spot: TownSpot, within: number): boolean {
  const { at } = heroOf(game);
  const found = game.ground.settlementAt(at.x, at.y)?.id === spot.town && locateSpot(game, spot);
  if (!found) return false;
  // A wall between is further than it looks.
  if (found.building && !contains(found.building, at.x, at.y)) return false;
  return spot.tile
    ? distance(at, found.at) <= within
    : !!found.building || distance(at, found.at) <= within + OPEN_TILES;
}
