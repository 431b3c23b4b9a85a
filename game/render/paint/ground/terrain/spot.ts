import type { Rect } from "../../../../../core/math/grid.ts";
import { bilinear } from "./field.ts";
import { mottle } from "./mottle.ts";

/** The point being coloured, in tiles. It finds its place among the tiles once, and then reads any field there. */
export class Spot {
  x = 0;
  y = 0;
  /** Noise with blotches a few tiles wide. */
  broad = 0;
  /** Noise with blotches under a tile wide, which fades out from far away. */
  fine = 0;
  #at = 0;
  #u = 0;
  #v = 0;

  constructor(readonly area: Rect, readonly closeness: number) {}

  moveTo(x: number, y: number): void {
    const column = Math.floor(x - 0.5);
    const row = Math.floor(y - 0.5);
    this.x = x;
    this.y = y;
    this.broad = mottle(x / 3.7, y / 3.7);
    this.fine = this.closeness && mottle(y / 0.83, x / 0.83) * this.closeness;
    this.#at = (row - this.area.y) * this.area.width + column - this.area.x;
    this.#u = x - 0.5 - column;
    this.#v = y - 0.5 - row;
  }

  read(field: Float32Array): number {
    return bilinear(field, this.#at, this.area.width, this.#u, this.#v);
  }
}
