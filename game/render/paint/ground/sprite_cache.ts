import type { Sprite } from "./sprite.ts";

/** What an entry costs beyond its pixels, so that tiny sprites are bounded too. */
const ENTRY_BYTES = 256;

/** Keeps about `budget` bytes of sprites. Each time half of it fills, those unused since the last time are dropped. */
export class SpriteCache {
  #recent = new Map<string, Sprite>();
  #older = new Map<string, Sprite>();
  #bytes = 0;

  constructor(readonly budget: number) {}

  get(key: string, make: () => Sprite): Sprite {
    const known = this.#recent.get(key);
    if (known) return known;
    const sprite = this.#older.get(key) ?? make();
    const bytes = sprite.pixels.byteLength + ENTRY_BYTES;
    if (this.#bytes + bytes > this.budget / 2) {
      this.#older = this.#recent;
      this.#recent = new Map();
      this.#bytes = 0;
    }
    this.#recent.set(key, sprite);
    this.#bytes += bytes;
    return sprite;
  }
}

export const sprites: SpriteCache = new SpriteCache(48 * 1024 * 1024);
