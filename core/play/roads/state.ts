import type { Point } from "../../math/grid.ts";

export const NOTE_ICONS = ["position-marker", "locked-chest", "death-skull", "camping-tent", "round-star"] as const;

export type NoteIcon = typeof NOTE_ICONS[number];

export interface MapNote {
  readonly at: Point;
  readonly text: string;
  readonly icon: NoteIcon;
}

/** An event that waits for an answer. */
export interface Encounter {
  readonly event: string;
  /** Where the party stopped, and where its next leg would have ended. */
  readonly at: Point;
  readonly towards: Point;
}

export interface RoadsState {
  mount: string | null;
  notes: MapNote[];
  pending: Encounter | null;
  /** Ids of the events answered, from the longest ago to the latest, each once. */
  seen: string[];
  /** Events met so far. */
  met: number;
  /** Fresh stretches of country entered since the last event. */
  stretches: number;
  /** Those travelled lately, oldest first, and when. */
  trodden: { readonly stretch: number; readonly time: number }[];
}

export function firstRoadsState(): RoadsState {
  return { mount: null, notes: [], pending: null, seen: [], met: 0, stretches: 0, trodden: [] };
}
