import type { Point } from "../../math/grid.ts";

/** How far the party has got with a paper. */
export interface Reading {
  isRead: boolean;
  isSolved: boolean;
  /** The `keyOf` each wrong row that has been picked, in order. A pack may move its rows about. */
  wrong: string[];
}

/** Every key is a pack's, so none of it can outgrow the packs. */
export interface PapersState {
  /** By paper, in the order that they were come by. */
  readonly held: Record<string, Reading>;
  /** By paper, where someone who carried it fell. */
  readonly fallen: Record<string, Point>;
  /** The papers and stashes whose hints have been given. */
  readonly noticed: string[];
}

export function firstPapersState(): PapersState {
  return { held: {}, fallen: {}, noticed: [] };
}
