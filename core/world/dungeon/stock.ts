/** What the caches of a floor hold, and which key opens which door. */
import type { DungeonLevelDef, RoomRole } from "./content.ts";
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
  /** The key of each locked room. */
  readonly keys: Readonly<Partial<Record<RoomRole, string>>>;
  /** Whether the vault's key has been left on the floor above. */
  readonly isVaultKeyAbove: boolean;
  /** The key of the vault below, to be left here if there is a cache to spare. */
  readonly strayKey?: string;
}

/** How many times a middling cache's fangs each sort holds. */
const PURSES = { cache: 1, hoard: 2, prize: 5 };
/** Each floor down adds this share. */
const DEPTH_BONUS = 0.15;
const LOCKED_CACHE_ODDS = 0.35;
/** That the goal's key is itself locked in a vault. */
const CHAIN_ODDS = 0.3;

export function dcNear(luck: Luck, { dc }: DungeonLevelDef): number {
  return dc + luck.whole(-1, 2);
}

export function stockFloor(luck: Luck, shape: Shape, riches: Riches): Stock {
  const { tier, level, keys, isVaultKeyAbove, strayKey } = riches;
  const roomFor = (role: RoomRole) => shape.annexes.find(({ def }) => def.role === role);
  const [goal, vault, hall] = [roomFor("goal"), roomFor("vault"), roomFor("hall")];
  const filled = (sort: keyof typeof PURSES): Contents => ({
    lootTable: tier.loot[sort],
    fangs: Math.round(tier.fangs * PURSES[sort] * (1 + DEPTH_BONUS * (level - 1)) * luck.between(0.6, 1.4)),
  });
  const caches = new Map<number, Contents>();
  const locks = new Map<number, string>();
  const spare = [...hall?.caches ?? [], ...shape.caches];
  // Nothing that the prize depends on is left on another floor.
  const isChained = vault && !isVaultKeyAbove && shape.keyCaches.has(vault.door) && luck.chance(CHAIN_ODDS);
  for (const room of shape.annexes) {
    const [key, meant] = [keys[room.def.role], shape.keyCaches.get(room.door)];
    if (key === undefined || meant === undefined) continue;
    locks.set(room.door, key);
    spare.push(meant);
    if (room === vault && isVaultKeyAbove) continue;
    caches.set((room === goal && isChained ? vault.caches[1] : undefined) ?? meant, { ...filled("cache"), key });
  }
  const inTheOpen = spare.filter((cell) => !caches.has(cell));
  if (strayKey !== undefined && inTheOpen.length > 0) {
    caches.set(inTheOpen.shift()!, { ...filled("cache"), key: strayKey });
  }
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
