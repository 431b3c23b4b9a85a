import type { Point } from "../../math/grid.ts";

/** Beyond this many, the node that was gathered longest ago is forgotten. */
export const MOST_SPENT = 1000;

export interface Spent extends Point {
  /** The time at which it has grown back. It outlasts that, as the key to the node's next pattern. */
  readonly until: number;
}

export interface CraftsState {
  spent: Spent[];
}

export function firstCraftsState(): CraftsState {
  return { spent: [] };
}
