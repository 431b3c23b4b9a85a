/** A lair that has been cleared sends nobody out to the roads round it. */
import { length, type Point } from "../../math/grid.ts";
import { CHUNK_SIZE, WORLD_TILE } from "../../world/scale.ts";
import { waysOf } from "../../world/travel/ways.ts";
import { isCleared } from "../delve/progress.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";

const SAFE_TILES = 12 * WORLD_TILE;
/** The share of the usual trouble that is left there. */
const QUIETED = 0.2;

/** What the chance of an ambush or a hostile event is multiplied by. */
export function perilAt(game: Game, at: Point): number {
  return clearedAlong(game, [at]).length > 0 ? QUIETED : 1;
}

/** Those who lie in wait on the roads round a site that has just been cleared give it up, unless the party has met them. */
export function quietRoads(game: Game, cleared: string): void {
  const { world, ground, state } = game;
  const site = world.sites.find(({ id }) => id === cleared);
  if (!site) return;
  for (const point of waysOf(world).roadPoints.values()) {
    if (length(site, point) > SAFE_TILES) continue;
    for (
      const { id, group } of ground.chunk(Math.floor(point.x / CHUNK_SIZE), Math.floor(point.y / CHUNK_SIZE)).spawns
    ) {
      if (group.startsWith("road:") && !Object.hasOwn(state.creatures, id) && !state.gone.includes(id)) {
        state.gone.push(id);
      }
    }
  }
  report(game, { type: "roads_quieted", site: site.name });
}

/** The names of the cleared sites that make some part of a way safer. */
export function clearedAlong(game: Game, points: readonly Point[]): string[] {
  return game.world.sites
    .filter((site) => isCleared(game, site.id) && points.some((at) => length(site, at) <= SAFE_TILES))
    .map(({ name }) => name);
}
