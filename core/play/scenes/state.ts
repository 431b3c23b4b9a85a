import type { Look } from "../../rules/content.ts";

export interface EpiloguePage {
  readonly title: string;
  /** A person's or a companion's portrait, or a faction's colours. */
  readonly look: Look;
  readonly isDead: boolean;
  readonly paragraphs: readonly string[];
}

/** It is worded once, so nothing that the party does afterwards rewrites it. */
export interface ReachedEnding {
  /** An id in `endings`. */
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  readonly clock: number;
  readonly paragraphs: readonly string[];
  readonly pages: readonly EpiloguePage[];
}

/** Which scene is open follows from the quests. A scene goes by its quest's id and its stage's. */
export interface ScenesState {
  /** The one whose opening has been reported. */
  announced: string | null;
  putOff: string[];
  ending: ReachedEnding | null;
}

export function firstScenesState(): ScenesState {
  return { announced: null, putOff: [], ending: null };
}
