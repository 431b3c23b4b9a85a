/** Tells taps, holds, drags and pinches apart. Points are in CSS pixels. */
import type { Point } from "@theriapolis/core";
import { length } from "../../core/math/grid.ts";

/** A press that moves further than this is a drag and never a command. A finger rolls as it lands. */
export const DRAG_PIXELS = { mouse: 6, finger: 12 };
/** Doublings of the zoom for each pixel of wheel travel. A trackpad's pinch arrives as a much smaller wheel. */
const OCTAVES_PER_PIXEL = { wheel: 0.005, pinch: 0.016 };
/** Pixels in a wheel event's unit: a pixel, a line or a page. */
const WHEEL_UNITS = [1, 33, 400];

export type Motion =
  | { readonly type: "hover" }
  | { readonly type: "drag"; readonly by: Point }
  | { readonly type: "pinch"; readonly octaves: number; readonly about: Point };

export function octavesOf(
  { deltaY, deltaMode, ctrlKey }: Pick<WheelEvent, "deltaY" | "deltaMode" | "ctrlKey">,
): number {
  return -deltaY * WHEEL_UNITS[deltaMode]! * OCTAVES_PER_PIXEL[ctrlKey ? "pinch" : "wheel"];
}

/** The pointers that are down. */
export class Gestures {
  readonly #pressed = new Map<number, Point>();
  /** The press that may yet be a tap or a hold. */
  #still: { at: Point; slack: number } | undefined;

  /** `slack` is how far it may move and still be a tap. With none, it cannot be one. */
  press(id: number, at: Point, slack?: number): void {
    this.#pressed.set(id, at);
    this.#still = this.#pressed.size === 1 && slack !== undefined ? { at, slack } : undefined;
  }

  move(id: number, to: Point): Motion | undefined {
    const from = this.#pressed.get(id);
    if (!from) return { type: "hover" };
    if (this.#still && length(this.#still.at, to) <= this.#still.slack) return undefined;
    this.#still = undefined;
    this.#pressed.set(id, to);
    const [, other] = [...this.#pressed].find(([key]) => key !== id) ?? [];
    if (!other) return { type: "drag", by: { x: to.x - from.x, y: to.y - from.y } };
    const octaves = Math.log2(length(other, to) / length(other, from));
    const about = { x: (other.x + to.x) / 2, y: (other.y + to.y) / 2 };
    return Number.isFinite(octaves) ? { type: "pinch", octaves, about } : undefined;
  }

  /** Where a press has stayed still, if one has. It is then no tap. */
  hold(): Point | undefined {
    const at = this.#still?.at;
    this.#still = undefined;
    return at;
  }

  /** Where the tap was, if it was one. */
  release(id: number): Point | undefined {
    this.#pressed.delete(id);
    return this.hold();
  }
}
