/** Shares a dungeon's keys among its locked rooms. */
import { LOCKED_ROLES, type RoomDef, type RoomRole } from "./content.ts";
import type { Floor } from "./dungeon.ts";

/** The set pieces of one floor. */
export interface Suite {
  readonly rooms: readonly RoomDef[];
  readonly keys: Readonly<Partial<Record<RoomRole, string>>>;
}

/** The goal is served first. A locked room for which no name is left is not built. */
export function withKeys(suites: readonly (readonly RoomDef[])[], names: readonly string[]): Suite[] {
  const locked = LOCKED_ROLES.flatMap((role) => suites.flat().filter((room) => room.role === role));
  const unnamed = locked.slice(names.length);
  return suites.map((all) => {
    const rooms = all.filter((room) => !unnamed.includes(room));
    const keys = rooms.filter((room) => locked.includes(room)).map((room) => [room.role, names[locked.indexOf(room)]]);
    return { rooms, keys: Object.fromEntries(keys) };
  });
}

/** Takes away any key that was left for a room below which then found no place. */
export function withoutIdleKeys(floors: readonly Floor[]): Floor[] {
  const fitting = floors.flatMap(({ locks }) => locks.map(({ key }) => key));
  return floors.map((floor) => ({
    ...floor,
    caches: floor.caches.map(({ key, ...cache }) => key && fitting.includes(key) ? { ...cache, key } : cache),
  }));
}
