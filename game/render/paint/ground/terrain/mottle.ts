import { hashAt, unit } from "../../../../../core/math/hash.ts";
import { fractalNoise } from "../../../../../core/math/noise.ts";
import { bilinear } from "./field.ts";

const SIZE = 128;
/** Texels across one blotch. */
const BLOTCH = 12;
/** Texels over which the texture's far edges fade into its near ones, so that it repeats without a seam. */
const OVERLAP = 16;
const KEY = 0x6d07;

function bakeMottle(): Float32Array {
  const at = (x: number, y: number): number => 2 * fractalNoise(KEY, x / BLOTCH, y / BLOTCH, 3);
  const across = (x: number, y: number): number =>
    x < OVERLAP ? at(x, y) * Math.sqrt(x / OVERLAP) + at(x + SIZE, y) * Math.sqrt(1 - x / OVERLAP) : at(x, y);
  const texels = new Float32Array((SIZE + 1) * (SIZE + 1));
  for (let y = 0; y <= SIZE; y++) {
    for (let x = 0; x <= SIZE; x++) {
      texels[y * (SIZE + 1) + x] = y < OVERLAP
        ? across(x, y) * Math.sqrt(y / OVERLAP) + across(x, y + SIZE) * Math.sqrt(1 - y / OVERLAP)
        : across(x, y);
    }
  }
  return texels;
}

const MOTTLE = bakeMottle();

/** Fractal noise, mostly within [-1, 1], with blotches one unit wide. It is looked up, so it repeats every ten or so. */
export function mottle(x: number, y: number): number {
  // Turned off the axes, so that neither the texels nor the repeats line up with the tiles.
  const u = (0.88 * x + 0.47 * y) * BLOTCH;
  const v = (0.88 * y - 0.47 * x) * BLOTCH;
  const left = Math.floor(u);
  const top = Math.floor(v);
  return bilinear(MOTTLE, (top & SIZE - 1) * (SIZE + 1) + (left & SIZE - 1), SIZE + 1, u - left, v - top);
}

export const GRAIN_SIZE = 128;

/** The tooth of the paper: a value in [-1, 1] for each pixel of a repeating square. */
export const GRAIN: Float32Array = new Float32Array(GRAIN_SIZE * GRAIN_SIZE).map((_, at) => {
  const [x, y] = [at % GRAIN_SIZE, Math.floor(at / GRAIN_SIZE)];
  return unit(hashAt(KEY, x, y)) + unit(hashAt(KEY + 1, x + (y >> 1 & 1) >> 1, y >> 1)) - 1;
});
