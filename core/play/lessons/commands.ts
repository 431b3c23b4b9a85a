import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { applyOutcomes } from "../story/outcomes.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import { lessonsInHand } from "./in_hand.ts";

export type LessonsCommand = { readonly type: "end_lessons" };

export function checkEndLessons(game: Game): Checked {
  const lessons = lessonsInHand(game);
  if (!lessons) return refuse("There are no lessons to skip.");
  return () => applyOutcomes(game, occasionOf(game), `lessons ${lessons.id}`, lessons.outcomes);
}
