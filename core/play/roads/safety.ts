/** A lair that has been cleared sends nobody out to the roads round it. */
import { length, type Point } from "../../math/grid.ts";
import type { Site } from "../../world/continent/world.ts";
import { WORLD_TILE } from "../../world/scale.ts";
import { isCleared } from "../delve/mod.ts";
import type { Game } from "../game.ts";

export const SAFE_TILES = 12 * WORLD_TILE;
/** The share of the usual trouble that is left there. */
const QUIETED = 0.2;

/** A cleared site near a point of the map. */
export function clearedNear(game: Game, at: Point): Site | undefined {
  return game.world.sites.find((site) => length(site, at) <= SAFE_TILES && isCleared(game, site.id));
}

/** What the chance of an ambush or a hostile event is multiplied by. */
export function perilAt(game: Game, at: Point): number {
  return clearedNear(game, at) ? QUIETED : 1;
}

/** The names of the cleared sites that make some part of a way safer. */
export function clearedAlong(game: Game, points: readonly Point[]): string[] {
  return game.world.sites
    .filter((site) => isCleared(game, site.id) && points.some((at) => length(site, at) <= SAFE_TILES))
    .map(({ name }) => name);
}
