/** Chests, urns and whatever else holds things. Each gives what the seed put in it, once. */
import { countedRoller } from "../../math/dice.ts";
import { type Point, samePoint } from "../../math/grid.ts";
import { addTo } from "../../rules/items/bag.ts";
import { type Loot, rollLoot, stacksOf } from "../../rules/items/loot.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Cache, Dungeon } from "../../world/dungeon/dungeon.ts";
import { type Game, heroOf } from "../game.ts";
import { type Trial, undergo } from "../party/trials.ts";
import { report } from "../report.ts";
import { goodsOf } from "../surroundings/piles.ts";
import { checkPicking, isUntried, pickingOf } from "./locks.ts";
import { layOpen } from "./opening.ts";
import { type Below, keptDelving, stillShut } from "./state.ts";
import { toil } from "./toil.ts";

/** The share of a cache's fangs that forcing it spoils. */
export const SPOILT_SHARE = 0.25;
const RIFLING_SECONDS = MINUTE;
const NO_CACHE = refuse("There is nothing to open there.");
const NOT_LOCKED = refuse("It is not locked.");

export function cacheIn(game: Game, { dungeon, floor }: Below, at: Point): Cache | undefined {
  return stillShut(game, dungeon, floor.caches).find((cache) => samePoint(cache, at));
}

export function cacheName({ ground }: Game, { x, y }: Point): string {
  return ground.fixtureAt(x, y)?.name ?? "Cache";
}

/** The two ways into a locked cache. A prize has no lock, since two bad rolls must not put the goal out of reach. */
export function waysInto({ prize }: Dungeon, { id, dc }: Cache): { pick: Trial; force: Trial } | undefined {
  if (dc === undefined || id === prize) return undefined;
  return { pick: pickingOf(id, dc), force: { id: `${id}:force`, what: "STR", dc } };
}

/** The command that is next to try on a cache, or nothing once both ways in have failed. */
export function nextTry(
  game: Game,
  dungeon: Dungeon,
  cache: Cache,
): "open_cache" | "pick_lock" | "force_lock" | undefined {
  const ways = waysInto(dungeon, cache);
  if (!ways) return "open_cache";
  return isUntried(game, ways.pick) ? "pick_lock" : isUntried(game, ways.force) ? "force_lock" : undefined;
}

/** Everyday gear fits the hero. */
function lootOf(game: Game, { id, lootTable }: Cache): Loot {
  const { content, world } = game;
  if (lootTable === undefined || !content.loot_tables.has(lootTable)) return { fangs: 0 };
  const { size } = sheetOf(content, heroOf(game).build);
  return rollLoot(content, { loot_table: lootTable, size }, countedRoller(world.seed, "caches", id, { rolls: 0 }));
}

function empty(game: Game, { dungeon }: Below, cache: Cache, spoilt = 0): void {
  const loot = lootOf(game, cache);
  const stacks = stacksOf(loot);
  const fangs = Math.ceil((cache.fangs + loot.fangs) * (1 - spoilt));
  game.state.fangs += fangs;
  for (const stack of stacks) addTo(heroOf(game).bag, stack, stack.count);
  report(game, { type: "cache_opened", name: cacheName(game, cache), fangs, goods: goodsOf(game, stacks) });
  if (cache.key !== undefined) {
    keptDelving(game, dungeon.id).keys.push(cache.key);
    report(game, { type: "key_found", key: cache.key });
  }
  layOpen(game, dungeon, cache, cache.opened);
}

export function checkOpenCache(game: Game, here: Below, at: Point): Checked {
  const cache = cacheIn(game, here, at);
  if (!cache) return NO_CACHE;
  if (waysInto(here.dungeon, cache)) return refuse("It is locked.");
  return () => toil(game, RIFLING_SECONDS, () => empty(game, here, cache));
}

export function checkPickCache(game: Game, here: Below, at: Point): Checked {
  const cache = cacheIn(game, here, at);
  if (!cache) return NO_CACHE;
  const ways = waysInto(here.dungeon, cache);
  if (!ways) return NOT_LOCKED;
  return checkPicking(game, ways.pick, () => {
    report(game, { type: "lock_opened", how: "picked" });
    empty(game, here, cache);
  });
}

export function checkForce(game: Game, here: Below, at: Point): Checked {
  const cache = cacheIn(game, here, at);
  if (!cache) return refuse("There is nothing there that could be forced.");
  const trial = waysInto(here.dungeon, cache)?.force;
  if (!trial) return NOT_LOCKED;
  if (!isUntried(game, trial)) return refuse("You have tried your best at forcing this lock.");
  return () =>
    toil(game, RIFLING_SECONDS, () => {
      if (undergo(game, trial)) {
        report(game, { type: "lock_opened", how: "forced" });
        empty(game, here, cache, SPOILT_SHARE);
      } else report(game, { type: "lock_held", against: "forcing" });
    });
}
