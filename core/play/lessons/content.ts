import type { Table } from "../../math/table.ts";
import type { Outcome } from "../../society/outcome.ts";
import type { SocialPredicate } from "../../society/predicate.ts";

export const HINT_CUES = ["fighting", "hailed", "tracking", "sniffing"] as const;

export type HintCue = typeof HINT_CUES[number];

export interface HintDef {
  readonly when?: SocialPredicate;
  /** What the party must be in the middle of. In a fight only a hint for `fighting` is shown. */
  readonly cue?: HintCue;
  /** The name of an action in square brackets stands for its key. */
  readonly text: string;
  /** Shown in its place to a player who has no keys. */
  readonly touch_text?: string;
  /** Whether opening the map ends the lessons. */
  readonly ends_on_map: boolean;
  /** Whether the tracker holds back "Go there", which would walk past the lesson. */
  readonly unaided: boolean;
}

export interface LessonsDef {
  readonly id: string;
  /** They go on for as long as this holds. */
  readonly when: SocialPredicate;
  /** What the opening card says under the hero's origin: the first that holds. */
  readonly card: readonly { readonly when?: SocialPredicate; readonly premise: string; readonly lead: string }[];
  /** The first that holds is shown. */
  readonly hints: readonly HintDef[];
  /** What comes of ending them. It should stop `when` from holding. */
  readonly outcomes: readonly Outcome[];
}

export interface LessonsContent {
  readonly lessons: Table<LessonsDef>;
}
