/** Who knows what. `learn` and `tell` are the only ways that anyone comes to. */
import { DAY } from "../../world/clock.ts";
import { freeze, introduce } from "../people/acquaintance.ts";
import type { Person, Trust } from "../people/person.ts";
import { type News, PARTY, type Society } from "../society.ts";
import { backgroundOf } from "./background.ts";
import { defOf } from "./catalogue.ts";
import type { Belief, Fact, Way } from "./fact.ts";
import { mentions } from "./subjects.ts";

/** The certainty lost in a day. The party writes things down, and what someone grew up with does not fade. */
const FADE_PER_DAY = { firstHand: 1, hearsay: 3 };
/** The certainty lost in one telling, by how far the hearer trusts the teller, and lost again on a road. */
const DOUBT: Readonly<Record<Trust, number>> = { surface: 5, real: 3, secret: 1 };
const ROAD_DOUBT = 4;

export interface Known {
  readonly fact: Fact;
  readonly belief: Belief;
}

/** Someone has just come to know something, or to know it better. */
export interface Learning extends Known {
  readonly who: string;
  readonly isNew: boolean;
}

export function isHearsay({ how }: Belief): boolean {
  return how === "told" || how === "overheard";
}

/** How sure they are now, out of 100. At 0 they have forgotten. */
export function sureness({ state }: Society, who: string, belief: Belief): number {
  if (who === PARTY || belief.how === "background") return belief.certainty;
  const fade = FADE_PER_DAY[isHearsay(belief) ? "hearsay" : "firstHand"];
  return Math.max(0, belief.certainty - fade * Math.floor(Math.max(0, state.clock - belief.since) / DAY));
}

function lifelong({ town }: Person, certainty: number): Belief {
  return { how: "background", since: 0, town, certainty, roads: 0 };
}

/** What someone's life has taught them, whatever they have seen, heard or sworn since. */
export function backgroundKnownTo(society: Society, person: Person): Known[] {
  return [...backgroundOf(society, person).values()]
    .map(({ fact, certainty }) => ({ fact, belief: lifelong(person, certainty) }));
}

function fromBackground(society: Society, who: string, factId: string): Belief | undefined {
  const person = society.census.person(who);
  const certainty = person && backgroundOf(society, person).get(factId)?.certainty;
  return certainty ? lifelong(person, certainty) : undefined;
}

/** How someone came by a fact, even if they have since forgotten it. */
function recordOf(society: Society, who: string, fact: Fact): Belief | undefined {
  // No deed is part of anyone's background.
  return society.state.society.news[fact.id]?.beliefs[who] ??
    (fact.time === undefined ? fromBackground(society, who, fact.id) : undefined);
}

export function beliefOf(society: Society, who: string, fact: Fact): Belief | undefined {
  const belief = recordOf(society, who, fact);
  return belief && sureness(society, who, belief) > 0 ? belief : undefined;
}

/** Everything that a person, or the party, knows now. */
export function knowledgeOf(society: Society, who: string): Known[] {
  const person = society.census.person(who);
  const facts = new Map<string, Fact>();
  for (const { fact } of person ? backgroundOf(society, person).values() : []) facts.set(fact.id, fact);
  for (const { fact, beliefs } of Object.values(society.state.society.news)) if (beliefs[who]) facts.set(fact.id, fact);
  return [...facts.values()].flatMap((fact) => {
    const belief = beliefOf(society, who, fact);
    return belief ? [{ fact, belief }] : [];
  });
}

/** From whoever had it first hand down to `who`. It is empty if they never knew it. */
export function chainOf(society: Society, who: string, fact: Fact): { who: string; belief: Belief }[] {
  const belief = recordOf(society, who, fact);
  if (!belief) return [];
  return [...belief.from === undefined ? [] : chainOf(society, belief.from, fact), { who, belief }];
}

/** Notes that some news may be passed on in a town until some time. */
export function setAbuzz({ abuzz }: Society, news: News, town: string, until: number): void {
  news.towns[town] = Math.max(news.towns[town] ?? 0, until);
  abuzz.set(town, (abuzz.get(town) ?? new Set()).add(news));
}

export function tiresOfTelling(society: Society, fact: Fact, belief: Belief): number {
  return belief.since + defOf(society, fact).gossip_days * DAY;
}

function newsOf({ state }: Society, fact: Fact): News {
  return state.society.news[fact.id] ??= { fact, beliefs: {}, towns: {} };
}

/** A belief gives way only to a surer one, and each telling loses some certainty, so no chain can loop. */
function believe(society: Society, who: string, fact: Fact, belief: Belief): boolean {
  const had = recordOf(society, who, fact);
  if (had && (belief.certainty <= had.certainty || isHearsay(belief) && who !== PARTY)) return false;
  const news = newsOf(society, fact);
  news.beliefs[who] = belief;
  society.learnings.push({ who, fact, belief, isNew: !had });
  if (who !== PARTY) {
    const until = tiresOfTelling(society, fact, belief);
    if (until > society.state.clock) setAbuzz(society, news, belief.town, until);
    return true;
  }
  for (const person of [fact.who, fact.whom].flatMap((id) => id && society.census.person(id) || [])) {
    const isNamed = (isHearsay(belief) || belief.how === "background") &&
      mentions(society, { fact, belief }, person.id);
    (isNamed ? introduce : freeze)(society, person);
  }
  return true;
}

/**
 * Someone comes by a fact at first hand, in or near a town. Returns whether it was news to them. A lie has the `roads`
 * of the account that it twists, since making things up restores no detail.
 */
export function learn(
  society: Society,
  who: string,
  fact: Fact,
  how: Exclude<Way, "told" | "overheard">,
  town: string,
  certainty = 100,
  roads = 0,
): boolean {
  const person = society.census.person(who);
  if (person) freeze(society, person);
  return believe(society, who, fact, { how, since: society.state.clock, town, certainty, roads });
}

/** The roads that a fact has behind it when someone tells it in a town. */
export function roadsIn(town: string, belief: Belief): number {
  return belief.roads + Number(belief.town !== town);
}

export interface Telling {
  readonly town: string;
  /** The hearer's, in the teller. */
  readonly trust: Trust;
  readonly how?: "told" | "overheard";
}

/** Passes a fact on. Returns whether the teller knew it, and it was news to the hearer. */
export function tell(society: Society, from: string, to: string, fact: Fact, telling: Telling): boolean {
  const { town, trust, how = "told" } = telling;
  const source = beliefOf(society, from, fact);
  if (!source) return false;
  const roads = source.how === "background" ? 0 : roadsIn(town, source);
  const certainty = sureness(society, from, source) - DOUBT[trust] - ROAD_DOUBT * Math.max(0, roads - source.roads);
  if (
    certainty <= 0 || !believe(society, to, fact, { how, from, since: society.state.clock, town, certainty, roads })
  ) {
    return false;
  }
  // The chain must still lead back to them when the generator has changed.
  newsOf(society, fact).beliefs[from] ??= source;
  const teller = to === PARTY && society.census.person(from);
  if (teller) freeze(society, teller);
  return true;
}

/** Makes someone keep a fact to themselves, or with no `hush` frees their tongue. */
export function hush(society: Society, who: string, fact: Fact, reason: Belief["hush"]): void {
  const belief = beliefOf(society, who, fact);
  if (!belief) return;
  const { hush: _, ...plain } = belief;
  newsOf(society, fact).beliefs[who] = { ...plain, ...reason && { hush: reason } };
}
