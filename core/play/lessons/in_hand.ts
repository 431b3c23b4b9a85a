import { isSo } from "../../society/predicate.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import type { LessonsDef } from "./content.ts";

export function lessonsInHand(game: Game): LessonsDef | undefined {
  return [...game.content.lessons.values()].find(({ when }) => isSo(when, occasionOf(game)));
}
