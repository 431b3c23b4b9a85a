/** The developer's picture of a chunk: one plain square for each tile, so that nothing is hidden by a crown or a roof. */
import { encode } from "fast-png";
import { type Chunk, Surface } from "../../core/world/tiles/chunk.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { CHUNK_SIZE } from "../../core/world/scale.ts";

/** In pixels. */
const TILE = 12;
const SIDE = CHUNK_SIZE * TILE;

const SURFACE_COLOURS: Readonly<Record<Surface, number>> = {
  [Surface.DeepWater]: 0x234a78,
  [Surface.ShallowWater]: 0x5a94b4,
  [Surface.Grass]: 0x7aa650,
  [Surface.TallGrass]: 0x679444,
  [Surface.ForestFloor]: 0x55743a,
  [Surface.Dirt]: 0x9a7a54,
  [Surface.Sand]: 0xdfcb94,
  [Surface.Mud]: 0x66553c,
  [Surface.Rock]: 0x8e8a84,
  [Surface.Snow]: 0xeef2f6,
  [Surface.Ash]: 0x555150,
  [Surface.Field]: 0x86643a,
  [Surface.Road]: 0xc4a574,
  [Surface.Cobble]: 0xa59d90,
  [Surface.Ford]: 0x9cbcb8,
  [Surface.Bridge]: 0xb4783c,
  [Surface.Dock]: 0x94683c,
  [Surface.Floorboards]: 0xcb9a60,
  [Surface.Flagstones]: 0xbfbab0,
  [Surface.CaveFloor]: 0x66707c,
  [Surface.Gravel]: 0x8a7a68,
  [Surface.Loam]: 0x8a5c34,
  [Surface.Chalk]: 0xb8b79e,
  [Surface.Moss]: 0x4f7a48,
  [Surface.Straw]: 0xc9a95a,
  [Surface.TombSlabs]: 0x77708a,
  [Surface.Ashlar]: 0x94958f,
  [Surface.Sandstone]: 0xd0ac72,
  [Surface.Mosaic]: 0x4f9a92,
  [Surface.Chequer]: 0x8088b0,
  [Surface.Brick]: 0xa05c44,
};
const PASSAGE_COLOURS = { blocked: 0x24201c, slow: 0x3c5a28, free: 0xf4e8b0 };
const SPAWN_COLOUR = 0xe0283c;

/** What blocks sight fills its tile. Any other fixture is a smaller square, coloured by how it is passed. */
export function chunkPng(ground: Ground, chunk: Chunk): Uint8Array {
  const data = new Uint8Array(SIDE * SIDE * 3);
  function square(cell: number, inset: number, colour: number): void {
    const left = cell % CHUNK_SIZE * TILE;
    const top = Math.floor(cell / CHUNK_SIZE) * TILE;
    const rgb = [colour >> 16, colour >> 8 & 0xff, colour & 0xff];
    for (let y = top + inset; y < top + TILE - inset; y++) {
      for (let x = left + inset; x < left + TILE - inset; x++) data.set(rgb, 3 * (y * SIDE + x));
    }
  }
  chunk.surface.forEach((surface: Surface, cell) => {
    square(cell, 0, SURFACE_COLOURS[surface]);
    const fixture = ground.fixtureOf(chunk.fixture[cell]!);
    if (fixture) square(cell, fixture.opaque ? 0 : 3, PASSAGE_COLOURS[fixture.passage]);
  });
  for (const { x, y } of chunk.spawns) square(y % CHUNK_SIZE * CHUNK_SIZE + x % CHUNK_SIZE, 2, SPAWN_COLOUR);
  return encode({ width: SIDE, height: SIDE, channels: 3, data });
}
