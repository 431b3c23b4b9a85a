/** Drawing a quest up for this world: filling its roles, proving that it can be done, and setting its pay. */
import { sum } from "../../math/dice.ts";
import type { Next } from "../../math/draws.ts";
import type { Point } from "../../math/grid.ts";
import { below, mixText } from "../../math/hash.ts";
import { sequence, streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import { HOUR } from "../../world/clock.ts";
import { worldTileAt } from "../../world/scale.ts";
import { findRoute } from "../../world/travel/route.ts";
import { partyLevel } from "../fights/difficulty.ts";
import type { Game } from "../game.ts";
import { shareOfLevel } from "../party/experience.ts";
import { cast, foundAt } from "./casting/cast.ts";
import type { Casting, Found } from "./casting/casting.ts";
import { HOME_TOWN, type QuestDef } from "./content.ts";
import { castOf, defOf, type Terms } from "./state.ts";

/** A journey of this long, or longer, adds so much to the pay. */
const FAR = { seconds: 16 * HOUR, bonus: 0.4 };
/** An errand pays as for the party's level, but no higher than the land that it crosses deserves. */
const ERRAND_LEVELS = { safest: 4, perZone: 4 };
/** Fangs grow with the level, and by this much again for each level past the first. */
const RICHER_PER_LEVEL = 0.1;
const WHIMS = 5040;

/** The people, dungeons and foes that some quests have a part for. Towns can be shared. */
export function claimsOf(game: Game, all: readonly Terms[]): Set<string> {
  const parts = all.flatMap((terms) => castOf(game, terms));
  return new Set(parts.flatMap(({ role, binding }) => role.is === "town" ? [] : [binding.id]));
}

/** The draws for a quest that is not on a board. One that is owed has new luck at each try. */
export function luckFor({ world, state }: Game, id: string): Next {
  const { drawn, owed } = state.quests;
  const key = `${id} ${drawn}${owed[id] ? ` ${owed[id].restsUntil}` : ""}`;
  return sequence(mixText(streamKey(world.seed, "quests"), key));
}

function castingFor(game: Game, def: QuestDef, townId: string, next: Next, others: readonly Terms[]): Casting {
  const town = entry(game.census.towns, townId);
  const roles = { [HOME_TOWN]: foundAt(town) };
  return { game, def, town, roles, claimed: claimsOf(game, others), own: new Set(), makesDo: false, next };
}

/** Fills the roles that a quest's pack has given it since it was drawn up. Returns whether it has them all. */
export function recast(game: Game, terms: Terms): boolean {
  const def = defOf(game, terms);
  const fresh = castingFor(game, def, terms.town, luckFor(game, def.id), [terms, ...game.state.quests.active]);
  const casting = { ...fresh, roles: { ...terms.roles }, own: claimsOf(game, [terms]) };
  terms.roles = casting.roles;
  return Object.keys(def.roles).every((name) => Object.hasOwn(casting.roles, name) || cast(casting, name));
}

function errandLevel(game: Game, places: readonly Point[]): number {
  const zone = Math.max(...places.map(({ x, y }) => game.world.danger[worldTileAt(x, y)]!));
  return Math.min(partyLevel(game), ERRAND_LEVELS.safest + ERRAND_LEVELS.perZone * zone);
}

function payFor({ reward }: QuestDef, level: number, seconds: number, price: number): Pick<Terms, "fangs" | "xp"> {
  const far = 1 + FAR.bonus * Math.min(1, seconds / FAR.seconds);
  const fangs = Math.round(reward.fangs * level * (1 + RICHER_PER_LEVEL * (level - 1)) * far + reward.worth * price);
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
  const casting = castingFor(game, def, townId, next, others);
  const { town, roles } = casting;
  let [seconds, level, foes]: [number, number | undefined, readonly string[]] = [0, undefined, []];
  const goods: NonNullable<Found["value"]>[] = [];
  for (const name of Object.keys(def.roles)) {
    const found = cast(casting, name);
    const route = found?.at && findRoute(game.ground, town, found.at);
    if (!found || found.at && !route) return undefined;
    if (found.value) goods.push(found.value);
    seconds = Math.max(seconds, Math.ceil(route?.seconds ?? 0));
    [level, foes] = [found.level ?? level, found.foes ?? foes];
  }
  const places = Object.values(roles).flatMap(({ at }) => at ?? []);
  const paidAs = level ?? goods.at(-1)?.level ?? errandLevel(game, places);
  const pay = payFor(def, paidAs, seconds, sum(goods.map(({ fangs }) => fangs)));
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
