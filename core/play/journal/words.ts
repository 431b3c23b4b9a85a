/** Where a belief came from, and how sure it is, in words. */
import { knownAs } from "../../society/people/acquaintance.ts";
import type { Belief, Way } from "../../society/knowledge/fact.ts";
import type { Society } from "../../society/society.ts";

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

export function sourceOf(society: Society, { how, from = "" }: Belief): string {
  const teller = society.census.person(from);
  if (!teller) return SOURCES[how]("someone");
  const name = knownAs(society, teller);
  return SOURCES[how](name === teller.name ? name : `the ${name.toLowerCase()}`);
}
