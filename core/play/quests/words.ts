/** A quest's texts, with its roles' names in them. */
import { bearing, fill } from "../../society/knowledge/words.ts";
import type { Game } from "../game.ts";
import { HOME_TOWN } from "./content.ts";
import { defOf, type Terms } from "./state.ts";

/** The slot for the way to a role from the quest's town. */
export function waySlot(role: string): string {
  return `${role}_way`;
}

export function worded({ roles }: Terms, text: string): string {
  const home = roles[HOME_TOWN]?.at;
  const slots = Object.entries(roles).flatMap(([role, { name, at }]) => [
    [role, name.replace(/^The /, "the ")],
    [waySlot(role), home && at && bearing(home, at)],
  ]);
  return fill(text, Object.fromEntries(slots));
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
