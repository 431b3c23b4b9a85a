import type { Dungeon, Feature, Floor } from "../../world/dungeon/dungeon.ts";
import { type Game, heroOf } from "../game.ts";

/** What the party has done in one dungeon. */
export interface Delving {
  /** The deepest floor reached. */
  deepest: number;
  /** The key ring. Keys are no items, so they cannot be sold, dropped or lost. */
  readonly keys: string[];
  /** Ids of the locks, secret doors and caches that have been opened. */
  readonly opened: string[];
  /** The id in `lore` that each inscription turned out to hold. */
  readonly read: Record<string, string>;
  /** Whether its clearing has been reported and paid for. */
  cleared: boolean;
}

export interface DelveState {
  /** By dungeon, for those that have been entered. */
  readonly dungeons: Record<string, Delving>;
  /** Ids in `lore`, oldest first. */
  readonly lore: string[];
}

/** The floor that the party is on. */
export interface Below {
  readonly dungeon: Dungeon;
  readonly floor: Floor;
}

export function firstDelveState(): DelveState {
  return { dungeons: {}, lore: [] };
}

export function floorUnderfoot(game: Game): Below | undefined {
  const { x, y } = heroOf(game).at;
  return game.ground.floorAt(x, y);
}

/** For reading: a dungeon that has not been entered gets a blank record, which is not kept. */
export function delvingOf({ state: { delve: { dungeons } } }: Game, id: string): Delving {
  return Object.hasOwn(dungeons, id) ? dungeons[id]! : { deepest: 0, keys: [], opened: [], read: {}, cleared: false };
}

/** For changing. */
export function keptDelving(game: Game, id: string): Delving {
  return game.state.delve.dungeons[id] = delvingOf(game, id);
}

export function stillShut<T extends Feature>(game: Game, dungeon: Dungeon, features: readonly T[]): T[] {
  const { opened } = delvingOf(game, dungeon.id);
  return features.filter(({ id }) => !opened.includes(id));
}

/** The ids in `lore` that have been read, oldest first. */
export function loreRead({ state }: Game): readonly string[] {
  return state.delve.lore;
}
