/** How the hero's story begins. */
import { originOf } from "../../society/people/authored.ts";
import { isSo } from "../../society/predicate.ts";
import type { Game } from "../game.ts";
import { lessonsInHand } from "../lessons/in_hand.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import { recollections } from "./clues.ts";

export interface Opening {
  /** The name of the hero's origin. */
  readonly title: string;
  readonly premise: string;
  /** Whom to see first, and where. */
  readonly lead: string;
}

/** It is told by the lessons, or else by the clues that the party began with, of which the last is the lead. */
export function observeOpening(game: Game): Opening | undefined {
  const origin = game.content.origins.get(originOf(occasionOf(game)) ?? "");
  const card = lessonsInHand(game)?.card.find(({ when }) => isSo(when, occasionOf(game)));
  if (origin && card) return { title: origin.name, premise: card.premise, lead: card.lead };
  const texts = recollections(game);
  const lead = texts.pop();
  return origin && lead ? { title: origin.name, premise: texts.join(" ") || origin.description, lead } : undefined;
}
