import { CHUNK_SIZE, WORLD_SPAN } from "../scale.ts";
import type { Chunk } from "../tiles/chunk.ts";

/** Twice the width of the map, so that a chunk beyond its edge is never taken for one of the next row. */
const CHUNKS_ACROSS = 2 * WORLD_SPAN / CHUNK_SIZE;

/** Holds a bounded number of the map's chunks, and lets go of the one that has been unused for longest. */
export class ChunkCache {
  readonly #slots = new Map<number, { readonly chunk: Chunk; usedAt: number }>();
  #uses = 0;

  constructor(readonly capacity: number) {}

  get(chunkX: number, chunkY: number): Chunk | undefined {
    const slot = this.#slots.get(chunkY * CHUNKS_ACROSS + chunkX);
    if (slot) slot.usedAt = ++this.#uses;
    return slot?.chunk;
  }

  add(chunk: Chunk): void {
    if (this.#slots.size > 0 && this.#slots.size >= this.capacity) {
      const [stalest] = [...this.#slots].reduce((a, b) => a[1].usedAt < b[1].usedAt ? a : b);
      this.#slots.delete(stalest);
    }
    this.#slots.set(chunk.chunkY * CHUNKS_ACROSS + chunk.chunkX, { chunk, usedAt: ++this.#uses });
  }

  dropWhere(isStale: (chunk: Chunk) => boolean): void {
    for (const [key, { chunk }] of this.#slots) if (isStale(chunk)) this.#slots.delete(key);
  }
}
