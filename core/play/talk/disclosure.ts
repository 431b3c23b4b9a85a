/** What someone is willing to tell, and what of it is most worth hearing. */
import { mixText } from "../../math/hash.ts";
import { beliefOf, knowledgeOf, type Known, tiresOfTelling } from "../../society/knowledge/beliefs.ts";
import { defOf, isCommonplace } from "../../society/knowledge/catalogue.ts";
import type { Fact, FactRole } from "../../society/knowledge/fact.ts";
import { subjectsOf } from "../../society/knowledge/subjects.ts";
import { TRUSTS } from "../../society/people/person.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { trustOf } from "../people.ts";
import { candour } from "../story/parts.ts";
import { isDeed } from "./accounts.ts";
import type { Sitting } from "./topic.ts";

/** The lower, the sooner it is told. Lore is an entry with no role, and comes mixed with talk of other towns. */
const PLACES: Partial<Record<FactRole | "gossip" | "lore", number>> = {
  gossip: 0,
  site: 1,
  town: 2,
  lore: 2,
  secret: 3,
  carrier: 4,
  work: 5,
  tie: 6,
};

/** Whether a fact is about someone, and is one that they would rather nobody knew. */
export function isAgainst(game: Game, fact: Fact, who: string): boolean {
  const { secrecy, reputation, role } = defOf(game, fact);
  return fact.who === who && (role === "secret" || secrecy !== "surface" || reputation < 0);
}

/** Whether an account is against someone, and still says so. */
export function accuses(game: Game, known: Known, who: string): boolean {
  return isAgainst(game, known.fact, who) && subjectsOf(game, known).who === who;
}

export function isGossip(game: Game, { fact, belief }: Known): boolean {
  return belief.how !== "background" && (isDeed(fact) || game.state.clock < tiresOfTelling(game, fact, belief));
}

/** The most useful come first, and the latest of the gossip. Two who know the same things lead differently. */
function byUse({ game, person }: Sitting): (a: Known, b: Known) => number {
  const place = (known: Known) => {
    const use = isGossip(game, known) ? "gossip" : defOf(game, known.fact).role ?? "lore";
    return PLACES[use] ?? 0;
  };
  const whim = ({ fact }: Known) => mixText(mixText(0, person.id), fact.id);
  return (a, b) => place(a) - place(b) || b.belief.since - a.belief.since || whim(a) - whim(b);
}

/** What they know, the most useful first. Their own inventions are told only in an authored line. */
export function knowledgeIn(sitting: Sitting): Known[] {
  return knowledgeOf(sitting.game, sitting.person.id).filter(({ belief }) => belief.how !== "invented")
    .sort(byUse(sitting));
}

export function isNewToParty(game: Game, { fact }: Known): boolean {
  return !beliefOf(game, PARTY, fact);
}

/** `leverage` counts as so many more tiers of trust. What is against them comes out only under pressure. */
export function wouldTell({ game, person }: Sitting, { fact, belief }: Known, leverage = 0): boolean {
  if (belief.hush || isAgainst(game, fact, person.id)) return false;
  const bent = candour(game, person, fact);
  if (bent) return bent === "open";
  const isOthersBusiness = fact.who !== undefined && !isCommonplace(defOf(game, fact));
  const reserve = Number(isOthersBusiness && person.personality.includes("close"));
  const needed = Math.min(TRUSTS.length - 1, TRUSTS.indexOf(defOf(game, fact).secrecy) + reserve);
  return TRUSTS.indexOf(trustOf(game, person)) + leverage >= needed;
}

/** What they know, the party does not, and they will not say. */
export function keptBack(sitting: Sitting): Known[] {
  return knowledgeIn(sitting).filter((known) => isNewToParty(sitting.game, known) && !wouldTell(sitting, known));
}
