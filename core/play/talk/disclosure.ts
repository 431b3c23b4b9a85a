/** What someone is willing to tell, and what of it is most worth hearing. */
import { mixText } from "../../math/hash.ts";
import { beliefOf, knowledgeOf, type Known, tiresOfTelling } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { Fact, FactRole } from "../../society/knowledge/fact.ts";
import { TRUSTS } from "../../society/people/person.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { trustOf } from "../people.ts";
import { candour } from "../story/parts.ts";
import { isDeed } from "./accounts.ts";
import type { Sitting } from "./topic.ts";

/** From the most useful to the least. Lore is an entry with no role. */
const USES = ["gossip", "site", "town", "lore", "secret", "carrier", "work", "tie"] as const;
const COMMONPLACE: readonly (FactRole | undefined)[] = ["work", "tie", "carrier"];

/** Whether a fact says only who someone is. */
export function isCommonplace(game: Game, fact: Fact): boolean {
  return COMMONPLACE.includes(defOf(game, fact).role);
}

/** Whether a fact is about someone, and is one that they would rather nobody knew. */
export function isAgainst(game: Game, fact: Fact, who: string): boolean {
  const { secrecy, reputation, role } = defOf(game, fact);
  return fact.who === who && (role === "secret" || secrecy !== "surface" || reputation < 0);
}

export function isGossip(game: Game, { fact, belief }: Known): boolean {
  return belief.how !== "background" && (isDeed(fact) || game.state.clock < tiresOfTelling(game, fact, belief));
}

/** The most useful come first, and the latest of the gossip. Two who know the same things lead differently. */
function byUse({ game, person }: Sitting): (a: Known, b: Known) => number {
  const place = (known: Known) => {
    const use = isGossip(game, known) ? "gossip" : defOf(game, known.fact).role ?? "lore";
    return USES.findIndex((one) => one === use);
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
  const isOthersBusiness = fact.who !== undefined && !isCommonplace(game, fact);
  const reserve = Number(isOthersBusiness && person.personality.includes("close"));
  const needed = Math.min(TRUSTS.length - 1, TRUSTS.indexOf(defOf(game, fact).secrecy) + reserve);
  return TRUSTS.indexOf(trustOf(game, person)) + leverage >= needed;
}

/** What they know, the party does not, and they will not say. */
export function keptBack(sitting: Sitting): Known[] {
  return knowledgeIn(sitting).filter((known) => isNewToParty(sitting.game, known) && !wouldTell(sitting, known));
}
