/** A dungeon, tile by tile. It is plain data that names no drawing, so a saved one outlives the packs that made it. */
import type { Point, Rect } from "../../math/grid.ts";
import type { Spawn } from "../tiles/chunk.ts";

/** Something on a tile of a floor. Its id is unique in the world. */
export interface Feature extends Point {
  readonly id: string;
}

/** A door that blocks until it is opened with its key, or picked. */
export interface Lock extends Feature {
  /** Such as "brass". Its key is in a cache that can be reached without passing it, on this floor or one above. */
  readonly key: string;
  readonly dc: number;
  /** The fixture that it becomes. */
  readonly opened: string;
}

/** A door that is a wall until it is found. No way to the goal needs one. */
export interface Secret extends Feature {
  readonly dc: number;
  readonly opened: string;
}

/** A fixture that holds things. */
export interface Cache extends Feature {
  readonly lootTable?: string;
  readonly fangs: number;
  /** The fixture that it becomes. */
  readonly opened: string;
  /** The key that it holds. A cache with one is never locked or hidden. */
  readonly key?: string;
  /** For one that is locked. */
  readonly dc?: number;
}

/** A blocked tile, such as a chasm, that can be climbed across between the two on either side. It is only a short cut. */
export interface Climb extends Feature {
  readonly ends: readonly [Point, Point];
  readonly dc: number;
}

/** Tiles that can be walked on at some risk, such as a bed of spores. `kind` is the id of the fixture that marks them. */
export interface Hazard {
  readonly id: string;
  readonly kind: string;
  readonly tiles: readonly Point[];
}

export interface Room extends Rect {
  /** A set piece's. */
  readonly name?: string;
}

/** The round that a group of guards walks, a step at a time. Its last tile is beside its first. */
export interface Beat {
  readonly group: string;
  readonly tiles: readonly Point[];
}

/** It lies within one chunk, and is walled all round. */
export interface Floor extends Rect {
  /** From 1. */
  readonly level: number;
  /** A `Surface`. */
  readonly surface: Uint8Array;
  /** One more than an index into `fixtureIds`, or 0. */
  readonly fixture: Uint8Array;
  readonly fixtureIds: readonly string[];
  /** Stairs, which are stood on. */
  readonly up: Point;
  readonly down?: Point;
  readonly rooms: readonly Room[];
  readonly spawns: readonly Spawn[];
  readonly beats: readonly Beat[];
  readonly locks: readonly Lock[];
  readonly secrets: readonly Secret[];
  readonly caches: readonly Cache[];
  readonly climbs: readonly Climb[];
  readonly hazards: readonly Hazard[];
  /** Open tiles on which a trap is set. */
  readonly traps: readonly Feature[];
  /** Fixtures with something written on them. */
  readonly inscriptions: readonly Feature[];
}

export interface Dungeon {
  /** That of the site, or of the settlement whose cellar it is. */
  readonly id: string;
  /** An id in `dungeons`. */
  readonly kind: string;
  readonly name: string;
  /** The tile of the surface that leads down. */
  readonly mouth: Point;
  readonly dangerZone: number;
  /** The level of the party of four that it is a fair test of. It follows the land, and never the party. */
  readonly suitedLevel: number;
  /** The fixture that fills everything round its floors. */
  readonly wall: string;
  readonly floors: readonly Floor[];
  /** The id of the cache, on the last floor, that is its goal. */
  readonly prize: string;
  /** The id of the spawn that guards it, if any does. */
  readonly boss?: string;
}
