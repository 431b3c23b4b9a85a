/** The ground that the party remembers seeing. */
import type { Point, Rect } from "../../math/grid.ts";
import type { TileMask } from "../../math/sight.ts";
import type { Creature } from "../../rules/creature.ts";
import { CHUNK_SIZE } from "../../world/scale.ts";
import { chunkKey } from "../../world/tiles/chunk.ts";
import type { Game } from "../game.ts";
import { lookouts, partySight, sightOf } from "./perception.ts";

/** Beyond this many chunks of remembered ground, the longest known is forgotten. */
const MAX_EXPLORED_CHUNKS = 600;

/** A run of tiles along a row within one chunk: where it starts in an area, where in the chunk, and its length. */
type Run = (index: number, bit: number, tiles: number) => void;

/** Visits the part of an area in each chunk, row by row. */
function overChunks(area: Rect, inChunk: (key: string) => Run | undefined): void {
  const first = (tiles: number) => Math.floor(tiles / CHUNK_SIZE) * CHUNK_SIZE;
  for (let top = first(area.y); top < area.y + area.height; top += CHUNK_SIZE) {
    for (let left = first(area.x); left < area.x + area.width; left += CHUNK_SIZE) {
      const visit = inChunk(chunkKey(left, top));
      if (!visit) continue;
      const x = Math.max(area.x, left);
      const tiles = Math.min(area.x + area.width, left + CHUNK_SIZE) - x;
      const bottom = Math.min(area.y + area.height, top + CHUNK_SIZE);
      for (let y = Math.max(area.y, top); y < bottom; y++) {
        visit((y - area.y) * area.width + x - area.x, (y - top) * CHUNK_SIZE + x - left, tiles);
      }
    }
  }
}

function bitAt(bits: Uint8Array, bit: number): number {
  return bits[bit >> 3]! >> (bit & 7) & 1;
}

/** In a fight most of the party has not stirred since the last command, and has nothing new to remember. */
export function rememberSight(game: Game): void {
  const { fight } = game.state;
  const stirred = ({ id }: Creature) =>
    game.events.some((event) => "to" in event && "who" in event && event.who === id);
  const isUnderWay = fight && !game.events.some(({ type }) => type === "fight_began");
  const viewers = isUnderWay ? lookouts(game).filter(stirred) : undefined;
  if (viewers?.length === 0) return;
  remember(game, viewers ? sightOf(game, viewers) : partySight(game));
}

function newRecord({ state: { explored } }: Game, key: string): Uint8Array {
  for (const old of Object.keys(explored).slice(0, -MAX_EXPLORED_CHUNKS)) delete explored[old];
  return explored[key] = new Uint8Array(CHUNK_SIZE * CHUNK_SIZE / 8);
}

/** A chunk gets a record only once a tile of it is seen, since each new record may push out an old one. */
export function remember(game: Game, sight: TileMask): void {
  const { flags } = sight;
  overChunks(sight, (key) => {
    let bits = game.state.explored[key];
    return (index, first, tiles) => {
      for (let bit = first; bit < first + tiles; bit++) {
        if (flags[index + bit - first]) (bits ??= newRecord(game, key))[bit >> 3]! |= 1 << (bit & 7);
      }
    };
  });
}

/** The tiles of an area that the party has ever seen. */
export function remembered(game: Game, area: Rect): TileMask {
  const flags = new Uint8Array(area.width * area.height);
  overChunks(area, (key) => {
    const bits = game.state.explored[key];
    return bits && ((index, bit, tiles) => {
      for (let i = 0; i < tiles; i++) flags[index + i] = bitAt(bits, bit + i);
    });
  });
  return { ...area, flags };
}

export function isRemembered({ state }: Game, { x, y }: Point): boolean {
  const bits = state.explored[chunkKey(x, y)];
  return bits !== undefined && bitAt(bits, (y & CHUNK_SIZE - 1) * CHUNK_SIZE + (x & CHUNK_SIZE - 1)) === 1;
}
