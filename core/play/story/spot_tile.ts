import type { Point } from "../../math/grid.ts";
import { locate } from "../../society/people/places.ts";
import type { Game } from "../game.ts";
import type { Spot } from "./content.ts";

/** Where a spot is on the map, if this world has its town. */
export function tileOf({ content, census }: Game, spot: Spot): Point | undefined {
  if (!census.towns.has(spot.town)) return undefined;
  const { settlement, plan } = census.folkOf(spot.town);
  return locate(content, settlement, plan, spot).post;
}
