import type { Point } from "../../math/grid.ts";

/** The ids are of `weathers`. */
export interface SkyState {
  /** The last reading of the sky. There is none until a new game has taken stock. */
  reading: { readonly weather: string; readonly at: Point; readonly until: number } | null;
  /** The weathers that came before it, oldest first, each with the time that it ended. Trails remember them. */
  readonly past: { readonly weather: string; readonly until: number }[];
  /** How far the best light or darkvision in the party reaches, in tiles, or 0. */
  light: number;
}

export const MOST_PAST = 12;

export function firstSkyState(): SkyState {
  return { reading: null, past: [], light: 0 };
}
