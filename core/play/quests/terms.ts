/** Drawing a quest up for this world: filling its roles, proving that it can be done, and setting its pay. */
import type { Point } from "../../math/grid.ts";
import { below } from "../../math/hash.ts";
import { entry } from "../../math/table.ts";
import { type Next, pick } from "../../society/people/nature.ts";
import { worldTileAt } from "../../world/scale.ts";
import { HOUR } from "../../world/clock.ts";
import { findRoute } from "../../world/travel/route.ts";
import { partyLevel } from "../difficulty.ts";
import { shareOfLevel } from "../experience.ts";
import type { Game } from "../game.ts";
import type { Casting, Found } from "./casting/casting.ts";
import { findFoes } from "./casting/foes.ts";
import { findPerson, findStranded } from "./casting/people.ts";
import { findCellar, findSite, findTown } from "./casting/places.ts";
import { HOME_TOWN, type QuestDef, type RoleDef } from "./content.ts";
import type { Terms } from "./state.ts";

/** A journey of this long, or longer, adds so much to the pay. */
const FAR = { seconds: 16 * HOUR, bonus: 0.4 };
/** An errand pays as for the party's level, but no higher than the land that it crosses deserves. */
const ERRAND_LEVELS = { safest: 4, perZone: 4 };
/** Fangs grow with the level, and by this much again for each level past the first. */
const RICHER_PER_LEVEL = 0.1;
const WHIMS = 5040;

function find(casting: Casting, role: RoleDef): Found | undefined {
  switch (role.is) {
    case "person":
      return findPerson(casting, role);
    case "stranded":
      return findStranded(casting, role);
    case "town":
      return findTown(casting, role);
    case "dungeon":
    case "site":
      return findSite(casting, role);
    case "cellar":
      return findCellar(casting, role);
    case "foes":
      return findFoes(casting);
    case "goods": {
      const { item: id, name, count } = pick(casting.next, role.among)!;
      return { id, name, count };
    }
    case "words":
      return { id: "", name: pick(casting.next, role.among)! };
  }
}

/** The people, dungeons and foes that some quests have a part for. Towns can be shared. */
export function claimsOf(game: Game, all: readonly Terms[]): Set<string> {
  return new Set(
    all.flatMap(({ def, roles }) =>
      Object.entries(entry(game.content.quests, def).roles).flatMap(([role, { is }]) =>
        is === "town" ? [] : [roles[role]!.id]
      )
    ),
  );
}

function errandLevel(game: Game, places: readonly Point[]): number {
  const zone = Math.max(...places.map(({ x, y }) => game.world.danger[worldTileAt(x, y)]!));
  return Math.min(partyLevel(game), ERRAND_LEVELS.safest + ERRAND_LEVELS.perZone * zone);
}

function payFor({ reward }: QuestDef, level: number, seconds: number): Pick<Terms, "fangs" | "xp"> {
  const far = 1 + FAR.bonus * Math.min(1, seconds / FAR.seconds);
  const fangs = Math.round(reward.fangs * level * (1 + RICHER_PER_LEVEL * (level - 1)) * far);
  return { fangs, xp: shareOfLevel(level, reward.xp * far) };
}

/** Nothing, if a role cannot be filled or a place cannot be walked to. `others` keep what they have claimed. */
export function drawUp(
  game: Game,
  def: QuestDef,
  townId: string,
  next: Next,
  others: readonly Terms[],
): Terms | undefined {
  const town = entry(game.census.towns, townId);
  const home = { x: town.x, y: town.y };
  const roles: Casting["roles"] = { [HOME_TOWN]: { id: town.id, name: town.name, at: home } };
  const casting: Casting = { game, town, roles, claimed: claimsOf(game, others), next };
  let [seconds, level, foes]: [number, number | undefined, readonly string[]] = [0, undefined, []];
  for (const [name, role] of Object.entries(def.roles)) {
    const found = find(casting, role);
    const route = found?.at && findRoute(game.ground, home, found.at);
    if (!found || found.at && !route) return undefined;
    const { level: suited, foes: met, ...binding } = found;
    roles[name] = binding;
    casting.claimed.add(binding.id);
    [seconds, level, foes] = [Math.max(seconds, Math.ceil(route?.seconds ?? 0)), suited ?? level, met ?? foes];
  }
  const pay = payFor(def, level ?? errandLevel(game, Object.values(roles).flatMap(({ at }) => at ?? [])), seconds);
  const id = `quest${++game.state.quests.drawn}`;
  return {
    id,
    def: def.id,
    whim: below(next(), WHIMS),
    town: town.id,
    roles,
    seconds,
    foes,
    ...pay,
    ...level && { level },
  };
}
