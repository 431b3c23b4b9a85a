import type { Point, Rect } from "../../math/grid.ts";
import { CHUNK_SIZE } from "../scale.ts";

/** What a tile is made of. Saves hold these numbers, so new ones go at the end. */
export enum Surface {
  DeepWater,
  ShallowWater,
  Grass,
  TallGrass,
  ForestFloor,
  Dirt,
  Sand,
  Mud,
  Rock,
  Snow,
  Ash,
  Field,
  Road,
  Cobble,
  Ford,
  Bridge,
  Dock,
  Floorboards,
  Flagstones,
  CaveFloor,
  Gravel,
  Loam,
  Chalk,
  Moss,
  Straw,
  TombSlabs,
  Ashlar,
  Sandstone,
  Mosaic,
  Chequer,
  Brick,
}

/** A creature that the seed puts on the ground. */
export interface Spawn extends Point {
  /** Unique in the world, and the same whenever its chunk is made. */
  readonly id: string;
  /** An id in `npc_templates`. */
  readonly template: string;
  /** Shared by those placed together. */
  readonly group: string;
}

/** A roofed building. Its rectangle includes its walls. */
export interface Building extends Rect {
  readonly id: string;
  readonly name: string;
  /** What it is for, such as "inn" or "home". */
  readonly purpose: string;
  readonly roof: { readonly style: "shingle" | "slate" | "thatch"; readonly colour: string };
  /** The icon on its sign. */
  readonly icon?: string;
  readonly doors: readonly Point[];
}

/** A square of ground. Layers have one value per tile, row by row. */
export interface Chunk {
  /** In chunks. */
  readonly chunkX: number;
  readonly chunkY: number;
  /** A `Surface`. */
  readonly surface: Uint8Array;
  /** One more than an index into the loaded fixtures, or 0. Never saved: packs may change the order. */
  readonly fixture: Uint16Array;
  readonly dangerZone: number;
  readonly spawns: readonly Spawn[];
  /** Every building that overlaps the chunk. */
  readonly buildings: readonly Building[];
}

export function chunkArea(chunkX: number, chunkY: number): Rect {
  return { x: chunkX * CHUNK_SIZE, y: chunkY * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE };
}

/** What a save calls the chunk that holds a tile. */
export function chunkKey(x: number, y: number): string {
  return `${Math.floor(x / CHUNK_SIZE)},${Math.floor(y / CHUNK_SIZE)}`;
}
