import { assertEquals } from "@std/assert";
import { blit, type Sprite, trimmed } from "../../../../../game/render/paint/ground/sprite.ts";
import { SpriteCache } from "../../../../../game/render/paint/ground/sprite_cache.ts";

const RED = 0xff0000ff | 0;
const HALF_WHITE = 0x80ffffff | 0;

function row(pixels: readonly number[]): Sprite {
  return { left: 0, top: 0, width: pixels.length, height: 1, pixels: Int32Array.from(pixels) };
}

Deno.test("trimming a sprite leaves what shows where it was", () => {
  assertEquals(trimmed(row([0, 0, RED, 0])), { ...row([RED]), left: 2 });
});

Deno.test("a sprite that straddles two patches is split between them and blended in", () => {
  const [west, east] = [0, 2].map((left) => {
    const pixels = new Int32Array(2);
    blit(pixels, 2, row([RED, HALF_WHITE]), 1 - left, 0, 1);
    return [...pixels];
  });
  assertEquals(west, [0, RED]);
  assertEquals(east, [0xff808080 | 0, 0]);
});

Deno.test("the cache keeps sprites in use and drops the rest", () => {
  const cache = new SpriteCache(20_000);
  const baked: string[] = [];
  const use = (key: string): Sprite =>
    cache.get(key, () => {
      baked.push(key);
      return row(Array(1000).fill(RED));
    });
  for (const key of "a b a c a d a e a f a b".split(" ")) use(key);
  assertEquals(baked.join(" "), "a b c d e f b");
});
