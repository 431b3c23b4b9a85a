import type { Point } from "@theriapolis/core";
import type { Button, Reading } from "./reading.ts";

/** A button or a stick, and what it does just now. The legend is made of these, so it cannot disagree with them. */
export interface Binding {
  /** Several buttons are one entry of the legend, and `run` is told -1 for the first and 1 for the second. */
  readonly on: readonly (Button | "L" | "R")[];
  /** Left out, it is not in the legend. */
  readonly does?: string;
  readonly run?: (step: number) => void;
  readonly repeats?: boolean;
}

/** What the pad means in one part of the game. */
export interface Scheme {
  bindings(): readonly (Binding | false | null | undefined)[];
  /** Takes the sticks, the cross and the triggers, at every reading. */
  steer(reading: Reading, now: number, elapsed: number): void;
}

export function scaled({ x, y }: Point, by: number): Point {
  return { x: x * by, y: y * by };
}
