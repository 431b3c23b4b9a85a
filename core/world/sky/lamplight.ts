/** Where the light of lamps, fires and torches falls. It is worked out once for each small block of ground, and kept. */
import { around, contains, overlaps, type Rect } from "../../math/grid.ts";
import { lineIsClear } from "../../math/sight.ts";
import type { Chunk } from "../tiles/chunk.ts";
import type { FixtureDef } from "../tiles/content.ts";
import type { Ground } from "../ground/ground.ts";
import { grown } from "../tiles/plot.ts";
import { CHUNK_SIZE } from "../scale.ts";

/** No fixture lights further than this. */
const LAMP_REACH = 8;
const BLOCK = 8;
const BLOCKS_ACROSS = CHUNK_SIZE / BLOCK;

/** The light on one tile. */
export interface Glow {
  /** Above 0, and up to 1 at the lamp itself. */
  readonly strength: number;
  /** The brightest of the lamps that reach it. */
  readonly lamp: FixtureDef;
}

interface Block {
  /** By tile, row by row. */
  readonly glows: readonly (Glow | undefined)[];
  /** The `mark` of each chunk that it was worked out from. */
  readonly marks: readonly symbol[];
}

/** A chunk is made anew whenever a tile of it changes, so a new mark means that the light near it may have changed. */
const kept = new WeakMap<Chunk, { readonly mark: symbol; readonly blocks: Block[] }>();

function recordAt(ground: Ground, x: number, y: number): { readonly mark: symbol; readonly blocks: Block[] } {
  const chunk = ground.chunk(Math.floor(x / CHUNK_SIZE), Math.floor(y / CHUNK_SIZE));
  let record = kept.get(chunk);
  if (!record) kept.set(chunk, record = { mark: Symbol(), blocks: [] });
  return record;
}

function shine(ground: Ground, area: Rect, x: number, y: number, lamp: FixtureDef, glows: (Glow | undefined)[]): void {
  const radius = Math.min(lamp.light ?? 0, LAMP_REACH);
  if (!overlaps(area, around({ x, y }, radius))) return;
  const blocks = (x: number, y: number) => ground.isOpaque(x, y);
  for (let cell = 0; cell < BLOCK * BLOCK; cell++) {
    const toX = area.x + cell % BLOCK;
    const toY = area.y + Math.floor(cell / BLOCK);
    const strength = 1 - Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y)) / radius;
    if (strength > (glows[cell]?.strength ?? 0) && lineIsClear(x, y, toX, toY, blocks)) {
      glows[cell] = { strength, lamp };
    }
  }
}

function blockAt(ground: Ground, left: number, top: number): Block {
  const area = { x: left, y: top, width: BLOCK, height: BLOCK };
  const reach = grown(area, LAMP_REACH - 1);
  const [right, bottom] = [reach.x + reach.width - 1, reach.y + reach.height - 1];
  const marks = [
    recordAt(ground, reach.x, reach.y).mark,
    recordAt(ground, right, reach.y).mark,
    recordAt(ground, reach.x, bottom).mark,
    recordAt(ground, right, bottom).mark,
  ];
  const { blocks } = recordAt(ground, left, top);
  const index = (top & CHUNK_SIZE - 1) / BLOCK * BLOCKS_ACROSS + (left & CHUNK_SIZE - 1) / BLOCK;
  const known = blocks[index];
  if (known?.marks.every((mark, i) => mark === marks[i])) return known;
  const glows: (Glow | undefined)[] = [];
  for (let y = reach.y; y <= bottom; y++) {
    for (let x = reach.x; x <= right; x++) {
      const fixture = ground.fixtureAt(x, y);
      if (fixture?.light) shine(ground, area, x, y, fixture, glows);
    }
  }
  return blocks[index] = { glows, marks };
}

export function glowAt(ground: Ground, x: number, y: number): Glow | undefined {
  return blockAt(ground, x & -BLOCK, y & -BLOCK).glows[(y & BLOCK - 1) * BLOCK + (x & BLOCK - 1)];
}

/** Visits each tile of an area that a lamp lights. It is far quicker than asking `glowAt` of them all. */
export function overGlows(ground: Ground, area: Rect, visit: (x: number, y: number, glow: Glow) => void): void {
  for (let top = area.y & -BLOCK; top < area.y + area.height; top += BLOCK) {
    for (let left = area.x & -BLOCK; left < area.x + area.width; left += BLOCK) {
      blockAt(ground, left, top).glows.forEach((glow, cell) => {
        const x = left + cell % BLOCK;
        const y = top + Math.floor(cell / BLOCK);
        if (glow && contains(area, x, y)) visit(x, y, glow);
      });
    }
  }
}
