/** Finding towns, sites and dungeons for roles. */
import { around, length } from "../../../math/grid.ts";
import { pick } from "../../../society/people/nature.ts";
import { neighboursOf } from "../../../society/people/travellers.ts";
import type { Site } from "../../../world/continent/world.ts";
import { suitedLevelOf } from "../../../world/dungeon/levels.ts";
import { findRoute } from "../../../world/travel/route.ts";
import { isCleared, isPrizeTaken } from "../../delve/mod.ts";
import { partyLevel } from "../../difficulty.ts";
import type { Game } from "../../game.ts";
import type { RoleDef } from "../content.ts";
import { type Casting, type Found, strongestAmong } from "./casting.ts";
import { threatOf } from "./foes.ts";

/** By the size of a party, the levels that it counts for less than a party of four. */
const HANDICAPS = [3, 2, 1, 0];
/** A dungeon within this many levels is as good as any that is further off. */
const FAIR_LEVELS = 1;
/** Among those, how much further it is worth going for one of just the right level. */
const TILES_PER_LEVEL = 200;
/** How many sites are tried for a route before the search is given up. */
const MOST_TRIED = 4;
/** A site's guards stand within this many tiles of it. */
const GUARD_TILES = 18;

/** The level of the party of four that this party is a match for. */
export function matchingLevel(game: Game): number {
  return Math.max(1, partyLevel(game) - (HANDICAPS[game.state.party.length - 1] ?? 0));
}

export function isUnspoilt(game: Game, dungeon: string): boolean {
  return !isCleared(game, dungeon) && !isPrizeTaken(game, dungeon);
}

function foundAbove(game: Game, { id, name, x, y }: Site): Found {
  return { id, name, at: { x, y }, foes: strongestAmong(game, game.ground.spawnsIn(around({ x, y }, GUARD_TILES))) };
}

function foundBelow(game: Game, id: string): Found | undefined {
  const dungeon = game.ground.dungeonOf(id);
  if (!dungeon) return undefined;
  const { name, mouth, suitedLevel, floors } = dungeon;
  const foes = strongestAmong(game, floors.flatMap(({ spawns }) => spawns));
  return { id, name, at: { x: mouth.x, y: mouth.y }, level: suitedLevel, foes };
}

export function findTown({ game, town, next }: Casting, { nearest }: RoleDef & { is: "town" }): Found | undefined {
  const other = pick(next, neighboursOf(game.world, town).slice(0, nearest));
  return other && { id: other.id, name: other.name, at: { x: other.x, y: other.y } };
}

export function findCellar({ game, town, claimed }: Casting, role: RoleDef & { is: "cellar" }): Found | undefined {
  const cellar = claimed.has(town.id) || !isUnspoilt(game, town.id) ? undefined : foundBelow(game, town.id);
  return cellar?.level && Math.abs(cellar.level - matchingLevel(game)) <= role.leeway ? cellar : undefined;
}

/** The best fit for the level, and then the nearest. */
export function findSite(casting: Casting, role: RoleDef & { is: "dungeon" | "site" }): Found | undefined {
  const { game, game: { world, ground, state }, town, claimed } = casting;
  const wanted = role.level ?? matchingLevel(game);
  const isKnown = (id: string) => state.discovered.includes(id) || state.journal.leads.some(({ site }) => site === id);
  const fitting = world.sites
    .filter((site) => !claimed.has(site.id) && length(site, town) <= role.within)
    .filter(({ id, kind }) => (role.kinds.length === 0 || role.kinds.includes(kind)) && !(role.unknown && isKnown(id)))
    .map((site) => ({ site, miss: Math.abs(suitedLevelOf(world, game.content, site) - wanted) }))
    .filter(({ site, miss }) => miss <= role.leeway && isUnspoilt(game, site.id))
    .sort((a, b) =>
      Math.max(FAIR_LEVELS, a.miss) - Math.max(FAIR_LEVELS, b.miss) ||
      length(a.site, town) - length(b.site, town) + TILES_PER_LEVEL * (a.miss - b.miss)
    )
    .slice(0, MOST_TRIED);
  for (const { site } of fitting) {
    const found = role.is === "site" ? foundAbove(game, site) : foundBelow(game, site.id);
    // An errand is not worth dying for, though a story that names its level may ask what it likes.
    const isRash = role.is === "site" && !role.level && threatOf(game, found?.foes ?? []) === "deadly";
    if (found && !isRash && findRoute(ground, town, site)) return found;
  }
  return undefined;
}
