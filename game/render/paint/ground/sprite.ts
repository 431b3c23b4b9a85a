/** A small picture, trimmed to what shows, with its top-left corner given in pixels from its anchor. */
export interface Sprite {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** Fainter pixels than this, out of 255, are not worth blending. */
const FAINTEST = 3;

export function trimmed(sprite: Sprite): Sprite {
  let [west, east, north, south] = [sprite.width, 0, sprite.height, 0];
  for (let y = 0, at = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      if ((sprite.pixels[at++] ?? 0) >>> 24 < FAINTEST) continue;
      if (x < west) west = x;
      if (x >= east) east = x + 1;
      if (y < north) north = y;
      south = y + 1;
    }
  }
  const width = Math.max(0, east - west);
  const height = Math.max(0, south - north);
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (north + y) * sprite.width + west;
    pixels.set(sprite.pixels.subarray(start, start + width), y * width);
  }
  return { left: sprite.left + west, top: sprite.top + north, width, height, pixels };
}

/** Blends a sprite into opaque pixels, `width` to a row. For thousands of small ones this far outruns `drawImage`. */
export function blit(target: Int32Array, width: number, sprite: Sprite, x: number, y: number, opacity: number): void {
  const left = x + sprite.left;
  const top = y + sprite.top;
  const first = Math.max(0, -left);
  const span = Math.min(sprite.width, width - left) - first;
  const bottom = Math.min(sprite.height, target.length / width - top);
  const source = sprite.pixels;

  const strength = Math.round(opacity * 258);
  for (let row = Math.max(0, -top); row < bottom; row++) {
    let from = row * sprite.width + first;
    let to = (top + row) * width + left + first;
    for (const end = from + span; from < end; from++, to++) {
      const over = source[from] ?? 0;
      const alpha = (over >>> 24) * strength >> 8;
      if (alpha >= 256) target[to] = over;
      else if (alpha >= FAINTEST) {
        // Red and blue are a byte apart, so one multiplication serves both.
        const under = target[to] ?? 0;
        const redBlue = Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, 256 - alpha) + 0x800080;
        const green = (over & 0xff00) * alpha + (under & 0xff00) * (256 - alpha) + 0x8000;
        target[to] = 0xff000000 | redBlue >>> 8 & 0xff00ff | green >>> 8 & 0xff00;
      }
    }
  }
}
