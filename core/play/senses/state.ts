import type { Point } from "../../math/grid.ts";
import type { Trigger } from "./content.ts";

/** The following of someone, from one step to the next. */
export interface Tail {
  readonly person: string;
  readonly begun: number;
  /** When its last step ended. If anything else has taken time since, it is broken. */
  clock: number;
  /** Where they were last seen or heard, and when. */
  mark: Point;
  markedAt: number;
  /** Whether they have been seen to walk yet. */
  isUnderWay: boolean;
}

/** What has come of following someone today. */
export interface Wariness {
  readonly day: number;
  steps: number;
  hasNoticed: boolean;
}

export interface SensesState {
  /** When words, and when mere sound, were last overheard. */
  wordsAt: number;
  murmurAt: number;
  /** Ids of the facts that the party last overheard from someone unseen. */
  readonly voices: string[];
  tail: Tail | null;
  /** By person. */
  readonly wariness: Record<string, Wariness>;
  /** When the hero last thought each line, for as long as it would be a repeat. */
  readonly thoughts: Record<string, number>;
  /** When each trigger last brought a thought. */
  readonly fired: Partial<Record<Trigger, number>>;
  /** The groups of thoughts that come once, and have. */
  readonly spent: string[];
  /** The id of the building that the hero is in, or else the settlement. */
  place: string | null;
  /** By the id of a building or settlement, when the hero last left it or came to it. */
  readonly visits: Record<string, number>;
  /** The entry of a fact that the party has learnt, until the hero has a moment to think of it. */
  lesson: string | null;
}

export function firstSensesState(): SensesState {
  return {
    wordsAt: 0,
    murmurAt: 0,
    voices: [],
    tail: null,
    wariness: {},
    thoughts: {},
    fired: {},
    spent: [],
    place: null,
    visits: {},
    lesson: null,
  };
}
