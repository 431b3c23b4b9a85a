/** Whom and where a fact is about, as far as someone's account of it lets on. */
import type { Society } from "../society.ts";
import type { Known } from "./beliefs.ts";
import { defOf } from "./catalogue.ts";

export interface Subjects {
  /** Ids of people, or `PARTY`. */
  readonly who?: string;
  readonly whom?: string;
  readonly town?: string;
  readonly site?: string;
}

/** A story that has come a road has lost whatever its vague text leaves out. */
export function subjectsOf(society: Society, { fact, belief }: Known): Subjects {
  const { role, text, vague } = defOf(society, fact);
  // An entry with no role may name its subjects outright, so only a slot that it has dropped counts as lost.
  const keeps = (slot: string) => !vague || belief.roads === 0 || vague.includes(slot) || !role && !text.includes(slot);
  return {
    who: keeps("{who}") ? fact.who : undefined,
    whom: keeps("{whom}") ? fact.whom : undefined,
    town: keeps("{town}") ? fact.town : undefined,
    site: keeps("{place}") ? fact.site : undefined,
  };
}

export function mentions(society: Society, known: Known, id: string): boolean {
  const { who, whom } = subjectsOf(society, known);
  return who === id || whom === id;
}

/** The id of whoever an account says was killed, if it says that of anyone. */
export function slainIn(society: Society, known: Known): string | undefined {
  return defOf(society, known.fact).role === "killing" ? subjectsOf(society, known).whom : undefined;
}

/** Of one or more accounts of a matter, the first that has lost nothing, or else the first. */
export function fullest(accounts: readonly Known[]): Known {
  return accounts.find(({ belief }) => belief.roads === 0) ?? accounts[0]!;
}
