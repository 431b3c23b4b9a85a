/** Where a belief came from, and how sure it is, in words. */
import type { Known } from "../../society/knowledge/beliefs.ts";
import type { Way } from "../../society/knowledge/fact.ts";
import { knownAs } from "../../society/people/acquaintance.ts";
import type { Person } from "../../society/people/person.ts";
import type { Game } from "../game.ts";
import { isFromAVoice } from "../senses/voices.ts";

const CERTAINTIES = [[100, "certain"], [85, "all but certain"], [65, "likely"], [40, "unsure"]] as const;

const SOURCES: Readonly<Record<Way, (teller: string) => string>> = {
  saw: () => "You saw it",
  heard: () => "You heard it happen",
  smelled: () => "You smelled it",
  examined: () => "You found it on a close look",
  told: (teller) => `Told by ${teller}`,
  overheard: (teller) => `Overheard from ${teller}`,
  background: () => "You have long known it",
  did: () => "Your own doing",
  invented: () => "Your own lie",
};

export function certaintyName(certainty: number): string {
  return CERTAINTIES.find(([least]) => certainty >= least)?.[1] ?? "doubtful";
}

/** Who said it, unless the party could not see them. */
export function tellerOf(game: Game, { fact, belief: { from } }: Known): Person | undefined {
  return from === undefined || isFromAVoice(game, fact) ? undefined : game.census.person(from);
}

export function sourceOf(game: Game, known: Known): string {
  const [{ how }, teller] = [known.belief, tellerOf(game, known)];
  if (!teller) return SOURCES[how]("someone out of sight");
  const name = knownAs(game, teller);
  return SOURCES[how](name === teller.name ? name : `the ${name.toLowerCase()}`);
}
