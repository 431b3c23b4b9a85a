import type { Point } from "@theriapolis/core";
import { tiltOf } from "./reading.ts";

/** Turns the tilt of a stick into whole tiles, keeping the remainder. */
export class Glide {
  #over: Point | undefined;

  /**
   * `most` is how many tiles full tilt is worth. Speed goes by the square of the tilt, which leaves most of the stick's
   * travel for fine work, and the first tile is half price, so that a flick moves one.
   */
  tiles(stick: Point, most: number): Point {
    const tilt = tiltOf(stick);
    const over = this.#over ?? { x: stick.x / tilt / 2, y: stick.y / tilt / 2 };
    const sum = tilt > 0 ? { x: over.x + stick.x * tilt * most, y: over.y + stick.y * tilt * most } : stick;
    const whole = { x: Math.trunc(sum.x) || 0, y: Math.trunc(sum.y) || 0 };
    this.#over = tilt > 0 ? { x: sum.x - whole.x, y: sum.y - whole.y } : undefined;
    return whole;
  }
}
