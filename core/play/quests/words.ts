/** A quest's texts, with its roles' names in them. */
import type { Point } from "../../math/grid.ts";
import { bearing, fill, type Slots } from "../../society/knowledge/words.ts";
import type { Occasion } from "../../society/predicate.ts";
import { type Binding, sharedSlotsIn, waySlot } from "../../society/roles.ts";
import type { Game } from "../game.ts";
import { HOME_TOWN } from "./content.ts";
import { defOf, type Terms } from "./state.ts";

function slotsFor(role: string, { name, at }: Binding, from: Point | undefined): [string, string | undefined][] {
  return [[role, name.replace(/^The /, "the ")], [waySlot(role), from && at && bearing(from, at)]];
}

export function worded({ roles }: Terms, text: string): string {
  if (!text.includes("{")) return text;
  const slots = Object.entries(roles).flatMap(([role, binding]) => slotsFor(role, binding, roles[HOME_TOWN]?.at));
  return fill(text, Object.fromEntries(slots));
}

/** For the roles that a line of dialogue names. The way to each is from the town where it is said. */
export function sharedSlots({ society, town, shared }: Occasion, text: string): Slots {
  return Object.fromEntries(
    sharedSlotsIn(text).flatMap(({ name }) => {
      const binding = shared(name);
      return binding ? slotsFor(name, binding, society.census.towns.get(town)) : [];
    }),
  );
}

export function oneOf<T>({ whim }: Terms, options: readonly T[]): T {
  return options[whim % options.length]!;
}

export function titleOf(game: Game, terms: Terms): string {
  return worded(terms, oneOf(terms, defOf(game, terms).wordings).title);
}

export function pitchOf(game: Game, terms: Terms): string {
  return worded(terms, oneOf(terms, defOf(game, terms).wordings).text);
}
