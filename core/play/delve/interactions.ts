import { formatDice } from "../../math/dice.ts";
import { distance, type Point } from "../../math/grid.ts";
import type { Cache, Climb, Lock } from "../../world/dungeon/dungeon.ts";
import { type Game, heroOf } from "../game.ts";
import { oddsOf, resultOf } from "../party/trials.ts";
import type { Interaction } from "../views/interactions.ts";
import { cacheName, SPOILT_SHARE, waysInto } from "./caches.ts";
import { climbName, FALL, trialOfClimb } from "./climbs.ts";
import type { DelveCommand } from "./commands.ts";
import { keyName } from "./events.ts";
import { isUntried, pickingOf, sureWayOf } from "./locks.ts";
import { diceIn } from "./peril.ts";
import { type Stairway, stairwaysAbout, warningOf } from "./stairs.ts";
import { type Below, delvingOf, floorUnderfoot, stillShut } from "./state.ts";

type Verb = Extract<DelveCommand, { at: Point }>["type"];

const ICONS: Readonly<Record<Verb, string>> = {
  take_stairs: "stairs",
  unlock: "key",
  pick_lock: "lockpicks",
  force_lock: "crowbar",
  open_cache: "open-treasure-chest",
  climb: "mountain-climbing",
  read: "stone-tablet",
};

function offer(type: Verb, { x, y }: Point, label: string, more: Pick<Interaction, "odds" | "hint"> = {}): Interaction {
  return { label, at: { x, y }, command: { type, at: { x, y } }, icon: ICONS[type], ...more };
}

function stairsOffer(game: Game, way: Stairway): Interaction {
  const { dungeon, from, to } = way;
  if (to === 0) return offer("take_stairs", way, "Climb out");
  if (from > 0) return offer("take_stairs", way, `Go ${to > from ? "down" : "up"} to floor ${to}`);
  const hint = `It suits a party of level ${dungeon.suitedLevel}. ${warningOf(game, dungeon) ?? ""}`.trim();
  return offer("take_stairs", way, `Enter ${dungeon.name}`, { hint });
}

function doorOffer(game: Game, here: Below, lock: Lock): Interaction {
  const [how, key, picking] = [sureWayOf(game, here, lock), keyName(lock.key), pickingOf(lock.id, lock.dc)];
  if (how) return offer("unlock", lock, how === "key" ? `Unlock with the ${key}` : "Draw the bolt");
  if (!isUntried(game, picking)) return offer("unlock", lock, "Unlock");
  const hint = `One try. The ${key} will open it whatever happens.`;
  return offer("pick_lock", lock, "Pick the lock", { odds: oddsOf(game, picking), hint });
}

function cacheOffers(game: Game, { dungeon }: Below, cache: Cache): Interaction[] {
  const name = cacheName(game, cache).toLowerCase();
  const ways = waysInto(dungeon, cache);
  if (!ways) return [offer("open_cache", cache, `Open the ${name}`)];
  const hint = `One try. Forcing it spoils ${SPOILT_SHARE * 100}% of the fangs inside.`;
  return [
    ...isUntried(game, ways.pick)
      ? [offer("pick_lock", cache, "Pick the lock", { odds: oddsOf(game, ways.pick), hint: "One try." })]
      : [],
    ...isUntried(game, ways.force)
      ? [offer("force_lock", cache, `Force the ${name}`, { odds: oddsOf(game, ways.force), hint })]
      : [],
  ];
}

function climbOffers(game: Game, { dungeon }: Below, climb: Climb): Interaction[] {
  const made = resultOf(game, climb.id);
  const label = `Climb across the ${climbName(game, climb)}`;
  if (made !== undefined) return made ? [offer("climb", climb, label)] : [];
  const hint = `One try. A fall does ${formatDice(diceIn(dungeon, FALL))} damage, and leaves you on this side.`;
  return [offer("climb", climb, label, { odds: oddsOf(game, trialOfClimb(climb)), hint })];
}

/** What can be done only once comes first, so that stairs beside a chest do not hide it. */
export function delveInteractions(game: Game): Interaction[] {
  const hero = heroOf(game).at;
  const near = <T extends Point>(things: readonly T[]) => things.filter((thing) => distance(thing, hero) <= 1);
  const stairs = near(stairwaysAbout(game)).map((way) => stairsOffer(game, way));
  const here = floorUnderfoot(game);
  if (!here) return stairs;
  const { dungeon, floor } = here;
  const { read } = delvingOf(game, dungeon.id);
  const inscriptions = (isRead: boolean) =>
    near(floor.inscriptions).filter(({ id }) => Object.hasOwn(read, id) === isRead)
      .map((one) => offer("read", one, isRead ? "Read it again" : "Read the inscription"));
  return [
    ...stillShut(game, dungeon, near(floor.caches)).flatMap((cache) => cacheOffers(game, here, cache)),
    ...stillShut(game, dungeon, near(floor.locks)).map((lock) => doorOffer(game, here, lock)),
    ...inscriptions(false),
    ...stairs,
    ...near(floor.climbs).flatMap((climb) => climbOffers(game, here, climb)),
    ...inscriptions(true),
  ];
}
