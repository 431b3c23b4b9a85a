/** Hints for a beginner, one at a time, and the way to be rid of them. */
import type { Table } from "../../math/table.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Outcome } from "../../society/outcome.ts";
import { isSo, type SocialPredicate } from "../../society/predicate.ts";
import { type Game, heroOf } from "../game.ts";
import { isHailed } from "../law/good_turns.ts";
import { occasionOf } from "../people.ts";
import { applyOutcomes } from "../story/outcomes.ts";

export const HINT_CUES = ["fighting", "hailed", "tracking", "sniffing"] as const;

export type HintCue = typeof HINT_CUES[number];

export interface HintDef {
  readonly when?: SocialPredicate;
  /** What the party must be in the middle of. In a fight only a hint for `fighting` is shown. */
  readonly cue?: HintCue;
  /** A key is written in square brackets. */
  readonly text: string;
  /** Whether opening the map ends the lessons. */
  readonly ends_on_map: boolean;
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

export interface LessonsView {
  readonly hint?: Pick<HintDef, "text" | "ends_on_map">;
}

export type LessonsCommand = { readonly type: "end_lessons" };

const CUES: Readonly<Record<HintCue, (game: Game) => boolean>> = {
  fighting: ({ state }) => state.fight !== null,
  hailed: isHailed,
  tracking: ({ state }) => state.scent.quarry !== null,
  sniffing: ({ state }) => state.scent.sniffing,
};

export function lessonsInHand(game: Game): LessonsDef | undefined {
  return [...game.content.lessons.values()].find(({ when }) => isSo(when, occasionOf(game)));
}

/** Nothing, once there are no lessons. Outside a town there is no hint, since the party has other things in mind. */
export function lessonsView(game: Game): LessonsView | undefined {
  const lessons = lessonsInHand(game);
  if (!lessons) return undefined;
  const { x, y } = heroOf(game).at;
  if (!game.ground.settlementAt(x, y)) return {};
  const occasion = occasionOf(game);
  const hint = lessons.hints.find(({ when, cue }) =>
    (!game.state.fight || cue === "fighting") && (!cue || CUES[cue](game)) && isSo(when, occasion)
  );
  return hint ? { hint: { text: hint.text, ends_on_map: hint.ends_on_map } } : {};
}

export function checkEndLessons(game: Game): Checked {
  const lessons = lessonsInHand(game);
  if (!lessons) return refuse("There are no lessons to skip.");
  return () => applyOutcomes(game, occasionOf(game), `lessons ${lessons.id}`, lessons.outcomes);
}
