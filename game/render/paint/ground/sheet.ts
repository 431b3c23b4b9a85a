import type { Rect } from "../../../../core/math/grid.ts";
import type { Brush, Patch } from "../patch.ts";
import { blit, type Sprite } from "./sprite.ts";

/** A canvas kept in main memory, so that reading its pixels is cheap. */
export function softwareCanvas(width: number, height: number): Brush {
  const brush = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!brush) throw new Error("This browser cannot paint off screen.");
  return brush;
}

let scratch: Brush | undefined;

/**
 * A patch being painted. Terrain and sprites are quickest written straight to pixels, while roofs and decks need a
 * canvas, so the picture is handed between the two on demand. Most patches never touch the canvas.
 */
export class Sheet {
  readonly zoom: number;
  /** The part of the world that shows, in fractional tiles. */
  readonly view: Rect;
  #image: ImageData;
  #pixels: Int32Array;
  #canvas: Brush | undefined;

  constructor(readonly patch: Patch) {
    const { scale, ratio, left, top, width, height } = patch;
    this.zoom = scale / ratio;
    this.view = { x: left / scale, y: top / scale, width: width / scale, height: height / scale };
    this.#image = new ImageData(width, height);
    this.#pixels = new Int32Array(this.#image.data.buffer);
  }

  /** Row by row, with red in the low byte. Valid until `pen` is next called. */
  pixels(): Int32Array {
    if (this.#canvas) {
      this.#image = this.#canvas.getImageData(0, 0, this.patch.width, this.patch.height);
      this.#pixels = new Int32Array(this.#image.data.buffer);
      this.#canvas = undefined;
    }
    return this.#pixels;
  }

  /** A pen that measures in tiles from the pixel nearest (x, y). Valid until `pixels` is next called. */
  pen(x: number, y: number): Brush {
    const { scale, width, height } = this.patch;
    if (!this.#canvas) {
      if (!scratch || scratch.canvas.width < width || scratch.canvas.height < height) {
        scratch = softwareCanvas(width, height);
      }
      this.#canvas = scratch;
      this.#canvas.putImageData(this.#image, 0, 0);
    }
    this.#canvas.setTransform(scale, 0, 0, scale, this.column(x), this.row(y));
    return this.#canvas;
  }

  /** Rounded in the world's pixels rather than the patch's, so that neighbouring patches agree. */
  column(x: number): number {
    return Math.round(x * this.patch.scale) - this.patch.left;
  }

  row(y: number): number {
    return Math.round(y * this.patch.scale) - this.patch.top;
  }

  /** Blends a sprite in with its anchor at (x, y), in tiles. */
  stamp(sprite: Sprite, x: number, y: number, opacity = 1): void {
    blit(this.pixels(), this.patch.width, sprite, this.column(x), this.row(y), opacity);
  }

  /** Paints, then puts back what was in a rectangle of tiles. */
  sparing(area: Rect, paint: () => void): void {
    const { width, height } = this.patch;
    const before = this.pixels().slice();
    paint();
    const [west, east] = [Math.max(0, this.column(area.x)), Math.min(width, this.column(area.x + area.width))];
    const south = Math.min(height, this.row(area.y + area.height));
    for (let y = Math.max(0, this.row(area.y)); y < south && west < east; y++) {
      this.pixels().set(before.subarray(y * width + west, y * width + east), y * width + west);
    }
  }

  copyTo(brush: Brush): void {
    this.pixels();
    brush.putImageData(this.#image, 0, 0);
  }
}
