/** Finding sites and dungeons for roles. */
import { around, length } from "../../../math/grid.ts";
import type { Site } from "../../../world/continent/world.ts";
import { suitedLevelOf } from "../../../world/dungeon/levels.ts";
import { findRoute } from "../../../world/travel/route.ts";
import { isCleared, isPrizeTaken } from "../../delve/progress.ts";
import { partyLevel } from "../../fights/difficulty.ts";
import type { Game } from "../../game.ts";
import type { RoleDef } from "../content.ts";
import { type Casting, type Found, strongestAmong, townOf } from "./casting.ts";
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
export const GUARD_TILES = 18;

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

export function foundBelow(game: Game, id: string): Found | undefined {
  const dungeon = game.ground.dungeonOf(id);
  if (!dungeon) return undefined;
  const { name, mouth, suitedLevel, floors } = dungeon;
  const foes = strongestAmong(game, floors.flatMap(({ spawns }) => spawns));
  return { id, name, at: { x: mouth.x, y: mouth.y }, level: suitedLevel, foes };
}

export function findCellar(casting: Casting, role: RoleDef & { is: "cellar" }): Found | undefined {
  const [{ game, claimed, makesDo }, { id }] = [casting, townOf(casting, role.of)];
  const cellar = !claimed.has(id) && (makesDo || isUnspoilt(game, id)) ? foundBelow(game, id) : undefined;
  return cellar?.level && (makesDo || Math.abs(cellar.level - matchingLevel(game)) <= role.leeway) ? cellar : undefined;
}

type SiteRole = RoleDef & { is: "dungeon" | "site" };

/** The best fit for the level first, and then the nearest. No dungeon is planned to find them. */
export function sitesFor(casting: Casting, role: SiteRole): Site[] {
  const { game, game: { world, state }, claimed, makesDo } = casting;
  const [town, level] = [townOf(casting, role.of), matchingLevel(game)];
  const [least, most] = role.levels ?? [level, level];
  const leeway = role.levels ? 0 : makesDo ? Infinity : role.leeway;
  const isKnown = (id: string) => state.discovered.includes(id) || state.journal.leads.some(({ site }) => site === id);
  return world.sites
    .filter((site) => !claimed.has(site.id) && length(site, town) <= role.within)
    .filter(({ kind }) => role.kinds.length === 0 || role.kinds.includes(kind))
    .filter(({ id }) => makesDo || isUnspoilt(game, id) && !(role.unknown && isKnown(id)))
    .map((site) => {
      const suited = suitedLevelOf(world, game.content, site);
      return { site, miss: Math.max(0, least - suited, suited - most) };
    })
    .filter(({ miss }) => miss <= leeway)
    .sort((a, b) =>
      Math.max(FAIR_LEVELS, a.miss) - Math.max(FAIR_LEVELS, b.miss) ||
      length(a.site, town) - length(b.site, town) + TILES_PER_LEVEL * (a.miss - b.miss)
    )
    .map(({ site }) => site);
}

export function findSite(casting: Casting, role: SiteRole): Found | undefined {
  const { game, makesDo } = casting;
  const excess = ({ id }: Site) =>
    Math.max(0, (game.ground.dungeonOf(id)?.floors.length ?? 0) - (role.floors ?? Infinity));
  const sites = sitesFor(casting, role).slice(0, MOST_TRIED);
  // Planning a dungeon is slow, so the others are looked into only if the first is too deep.
  if (role.floors && sites[0] && excess(sites[0]) > 0) sites.sort((a, b) => excess(a) - excess(b));
  for (const site of sites) {
    const found = role.is === "site" ? foundAbove(game, site) : foundBelow(game, site.id);
    // An errand is not worth dying for, though a story that names its levels may ask what it likes.
    const isRash = role.is === "site" && !role.levels && !makesDo && threatOf(game, found?.foes ?? []) === "deadly";
    if (found && !isRash && findRoute(game.ground, townOf(casting, role.of), site)) return found;
  }
  return undefined;
}
