import type { Point } from "../../math/grid.ts";
import type { Seed } from "../../math/seed.ts";

export enum Water {
  None,
  Sea,
  Lake,
}

/** The value in `World.height` of the highest peak. Sea level is 0. */
export const PEAK_HEIGHT = 1000;

/** A river this wide or wider is too deep to wade. */
export const DEEP_RIVER_WIDTH = 6;

/** Runs from its source to its mouth. */
export interface River {
  /** x, y, x, y... in tiles, close enough together to draw with straight segments at any zoom. */
  readonly points: readonly number[];
  /** Bank to bank at each point, in tiles. */
  readonly widths: readonly number[];
  readonly mouth: "sea" | "lake" | "river";
}

/** Runs between settlements or junctions. No stretch belongs to two roads. */
export interface Road {
  /** x, y, x, y... in tiles, close enough together to draw with straight segments at any zoom. */
  readonly points: readonly number[];
  /** In tiles. */
  readonly width: number;
}

/** Where a road crosses a river. */
export interface Crossing extends Point {
  readonly kind: "bridge" | "ford";
}

/** Its point is the tile at the middle of its square, where its roads meet. */
export interface Settlement extends Point {
  readonly id: string;
  readonly name: string;
  /** From 1, the capital, to 5, a hamlet. */
  readonly tier: number;
  /** The town lies within this many tiles of its point, each way. */
  readonly radius: number;
  readonly clade: string;
  readonly faction: string;
  /** Quarter turns clockwise that bring an authored layout in line with its river. */
  readonly turn: number;
}

export interface Site extends Point {
  readonly id: string;
  /** An id in `sites`. */
  readonly kind: string;
  readonly name: string;
}

/** Its point is where its label goes. */
export interface Region extends Point {
  readonly name: string;
}

/** The finished map. It is plain data, never changes, and is saved whole. Layers have one value per world tile. */
export interface World {
  readonly seed: Seed;
  readonly stageHashes: Readonly<Record<string, string>>;

  /** 0 to `PEAK_HEIGHT`. */
  readonly height: Uint16Array;
  /** 0 to 255, by rank among the land. */
  readonly temperature: Uint8Array;
  /** 0 to 255, by rank among the land. */
  readonly moisture: Uint8Array;
  /** A `Water`. */
  readonly water: Uint8Array;
  /** An index into `biomeIds`. */
  readonly biome: Uint8Array;
  readonly biomeIds: readonly string[];
  /** One more than an index into `factionIds`, or 0 where nobody rules. */
  readonly territory: Uint8Array;
  readonly factionIds: readonly string[];
  /** How thickly hostile creatures live here, 0 to 255. */
  readonly encounters: Uint8Array;
  /** The danger zone, 0 to 4; the same across a chunk. */
  readonly danger: Uint8Array;

  /** For each macro cell, an index into `regions`. Cells at sea belong to the nearest region. */
  readonly macroRegion: Uint8Array;
  readonly regions: readonly Region[];

  readonly rivers: readonly River[];
  readonly roads: readonly Road[];
  readonly crossings: readonly Crossing[];
  /** The first is the starting town. */
  readonly settlements: readonly Settlement[];
  readonly sites: readonly Site[];
  /** The tile on which a new game begins. */
  readonly start: Point;
}
