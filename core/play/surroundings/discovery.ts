import { length } from "../../math/grid.ts";
import { WORLD_TILE, worldTileAt } from "../../world/scale.ts";
import { type Game, heroOf } from "../game.ts";
import { awardXp } from "../party/experience.ts";
import { report } from "../report.ts";

/** A site is a landmark, made out from much further than a creature is. */
const LANDMARK_TILES = 3 * WORLD_TILE;
/** For each member, and again for each danger zone above the safest. */
const DISCOVERY_XP = { site: 10, settlement: 15 };

/** Notes the sites that have come into view and the town that the party has entered. */
export function discover(game: Game): void {
  const { world, ground, state } = game;
  const { at } = heroOf(game);
  function find(place: { id: string; name: string; x: number; y: number }, kind: "site" | "settlement"): void {
    if (state.discovered.includes(place.id)) return;
    // The first place of all is where the hero already lives.
    const xp = state.discovered.length === 0
      ? 0
      : DISCOVERY_XP[kind] * (1 + world.danger[worldTileAt(place.x, place.y)]!);
    state.discovered.push(place.id);
    if (kind === "settlement") ground.freezeTown(place.id);
    awardXp(game, xp);
    report(game, { type: "discovered", name: place.name, kind, xp });
  }
  const town = ground.settlementAt(at.x, at.y);
  if (town) {
    state.lastTown = town.id;
    find(town, "settlement");
  } else for (const site of world.sites) if (length(site, at) <= LANDMARK_TILES) find(site, "site");
}
