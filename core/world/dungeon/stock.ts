/** What the caches of a floor hold, and which key opens which door. */
import type { Annex } from "./annexes.ts";
import type { DungeonLevelDef } from "./content.ts";
import type { Cache } from "./dungeon.ts";
import type { Luck } from "./luck.ts";
import type { Shape } from "./shape_floor.ts";

export type Contents = Pick<Cache, "lootTable" | "fangs" | "key" | "dc">;

export interface Stock {
  /** By cell. */
  readonly caches: ReadonlyMap<number, Contents>;
  /** The key of each locked door, by cell. */
  readonly keys: ReadonlyMap<number, string>;
  readonly prize?: number;
}

export interface Riches {
  readonly tier: DungeonLevelDef;
  /** Of the floor, from 1. */
  readonly level: number;
  readonly keys: { readonly goal: string; readonly vault: string };
}

/** How many times a middling cache's fangs each sort holds. */
const PURSES = { cache: 1, hoard: 2, prize: 5 };
/** Each floor down adds this share. */
const DEPTH_BONUS = 0.15;
const LOCKED_CACHE_ODDS = 0.35;
/** That the goal's key is itself locked in a vault. */
const CHAIN_ODDS = 0.5;

export function dcNear(luck: Luck, { dc }: DungeonLevelDef): number {
  return dc + luck.whole(-1, 2);
}

export function stockFloor(luck: Luck, shape: Shape, { tier, level, keys }: Riches): Stock {
  const roomFor = (role: Annex["def"]["role"]) => shape.annexes.find(({ def }) => def.role === role);
  const [goal, vault, hall] = [roomFor("goal"), roomFor("vault"), roomFor("hall")];
  const filled = (sort: keyof typeof PURSES): Contents => ({
    lootTable: tier.loot[sort],
    fangs: Math.round(tier.fangs * PURSES[sort] * (1 + DEPTH_BONUS * (level - 1)) * luck.between(0.6, 1.4)),
  });
  const caches = new Map<number, Contents>();
  const inTheOpen = [...hall?.caches.slice(0, 1) ?? [], ...shape.caches, ...hall?.caches.slice(1) ?? []];
  const locks = new Map<number, string>();
  const hideKey = (room: Annex, key: string, cell: number | undefined) => {
    if (cell === undefined) return;
    caches.set(cell, { ...filled("cache"), key });
    locks.set(room.door, key);
  };
  const isChained = goal && vault && inTheOpen.length > 0 && vault.caches.length > 1 && luck.chance(CHAIN_ODDS);
  if (goal) hideKey(goal, keys.goal, isChained ? vault.caches[1] : inTheOpen.shift());
  if (vault) hideKey(vault, keys.vault, inTheOpen.shift());
  for (const cell of inTheOpen) {
    caches.set(cell, luck.chance(LOCKED_CACHE_ODDS) ? { ...filled("hoard"), dc: dcNear(luck, tier) } : filled("cache"));
  }
  for (const room of shape.annexes) {
    room.caches.forEach((cell, index) => {
      if (!caches.has(cell)) caches.set(cell, filled(index > 0 ? "cache" : room === goal ? "prize" : "hoard"));
    });
  }
  return { caches, keys: locks, prize: goal?.caches[0] };
}
