/**
 * The one coordinate system: tiles, from the north-west corner, with y growing south. A tile is one step on the ground
 * (a "world pixel" in the tasks' output); tile (x, y) covers [x, x + 1) by [y, y + 1).
 */

/** Tiles along the side of a world tile, the unit of the continent's map. */
export const WORLD_TILE = 32;
/** World tiles along the side of the map. */
export const MAP_SIZE = 256;
/** Tiles along the side of the map. */
export const WORLD_SPAN = MAP_SIZE * WORLD_TILE;
/** Tiles along the side of a chunk. */
export const CHUNK_SIZE = 64;
/** World tiles along the side of a macro cell. */
export const MACRO_CELL = 8;

/** The index into the map's layers of the world tile that holds a tile, which must be on the map. */
export function worldTileAt(x: number, y: number): number {
  return Math.floor(y / WORLD_TILE) * MAP_SIZE + Math.floor(x / WORLD_TILE);
}
