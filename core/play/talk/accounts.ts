/** Whom the party has met, what people hold against it, and how much of that it has found out. */
import { beliefOf, knowledgeOf, type Known } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import type { Voice } from "../../society/knowledge/words.ts";
import { firstImpressionOf, originOf } from "../../society/people/authored.ts";
import type { Person } from "../../society/people/person.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import type { TracedLink } from "./state.ts";

const MOST_TRACED = 40;

/** Whether the party has ever talked with someone, and not merely heard of them. */
export function hasMet({ state }: Game, id: string): boolean {
  return Object.hasOwn(state.talk.dealings, id);
}

/** Whether the hero knew someone before the game began. */
export function isOldAcquaintance(game: Game, { id }: Person): boolean {
  const def = game.content.people.get(id);
  return def !== undefined && firstImpressionOf(def, originOf(occasionOf(game))).named;
}

export function isDeed({ time }: Fact): boolean {
  return time !== undefined;
}

export function isMisdeed(game: Game, fact: Fact): boolean {
  return isDeed(fact) && defOf(game, fact).reputation < 0;
}

/** The deeds, good and bad, that someone puts down to the party and has not been hushed about. The gravest is first. */
export function deedsHeldBy(game: Game, person: Person): Known[] {
  return knowledgeOf(game, person.id).filter(({ fact, belief }) => fact.who === PARTY && isDeed(fact) && !belief.hush)
    .sort((a, b) => defOf(game, a.fact).reputation - defOf(game, b.fact).reputation);
}

export function grudgesOf(game: Game, person: Person): Known[] {
  return deedsHeldBy(game, person).filter(({ fact }) => isMisdeed(game, fact));
}

/** How the party would put a fact. Of a story that it has no account of its own of, it has only the gist. */
export function partyVoice(game: Game, fact: Fact): Voice {
  return { roads: beliefOf(game, PARTY, fact)?.roads ?? 1 };
}

/** Notes where someone says that they had a fact from. */
export function trace(game: Game, { id: who }: Person, fact: Fact): void {
  const { traced } = game.state.talk;
  const belief = beliefOf(game, who, fact);
  if (!belief || traced[fact.id]?.some((link) => link.who === who)) return;
  const { how, from, since, town } = belief;
  (traced[fact.id] ??= []).push({ who, how, since, town, ...from && { from } });
  for (const old of Object.keys(traced).slice(0, -MOST_TRACED)) delete traced[old];
  report(game, { type: "source_traced", who, fact: fact.id });
}

/** The facts that the party has asked the source of, oldest first. */
export function tracedFacts({ state }: Game): Fact[] {
  return Object.keys(state.talk.traced).flatMap((id) => state.society.news[id]?.fact ?? []);
}

/**
 * The links that the party has been given for a fact, each after that of their own source. Two may share a source.
 * A `from` with no link of their own has been named, and not yet asked.
 */
export function tracedChain({ state }: Game, factId: string): TracedLink[] {
  const { traced } = state.talk;
  const links = Object.hasOwn(traced, factId) ? traced[factId]! : [];
  const ordered = new Set<TracedLink>();
  function place(link: TracedLink | undefined, depth: number): void {
    // Someone who forgot a story and heard it afresh could close a ring.
    if (!link || depth > links.length) return;
    place(links.find(({ who }) => who === link.from), depth + 1);
    ordered.add(link);
  }
  for (const link of links) place(link, 1);
  return [...ordered];
}
