import type { Site } from "../../world/continent/world.ts";
import type { Game } from "../game.ts";

export function levelOfSite(game: Game, site: Site): number {
  return game.ground.dungeonOf(site.id)?.suitedLevel ?? 1;
}
