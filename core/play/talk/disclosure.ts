/** What someone is willing to tell, and what of it is most worth hearing. */
import { below, mixText } from "../../math/hash.ts";
import { compareIds } from "../../math/scalar.ts";
import { audibility } from "../../society/hearing.ts";
import { beliefOf, knowledgeOf, type Known, tiresOfTelling } from "../../society/knowledge/beliefs.ts";
import { defOf, isCommonplace } from "../../society/knowledge/catalogue.ts";
import type { Fact, FactRole } from "../../society/knowledge/fact.ts";
import { isOutdated } from "../../society/knowledge/outdated.ts";
import { subjectsOf } from "../../society/knowledge/subjects.ts";
import { type Person, TRUSTS } from "../../society/people/person.ts";
import { isAsleep, isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { candour } from "../story/parts.ts";
import { trustOf } from "../townsfolk/trust.ts";
import { isDeed } from "./accounts.ts";
import type { Sitting } from "./topic.ts";

/** Of the things that are not fresh gossip, how likely each is to come first. Lore is an entry with no role. */
const INTEREST: Partial<Record<FactRole | "lore", number>> = {
  site: 8,
  secret: 4,
  tie: 4,
  lore: 3,
  town: 2,
  carrier: 1,
};
const WHIMS = 1000;
const EARSHOT_TILES = 8;

/** Whether a fact is about someone, and is one that they would rather nobody knew. */
export function isAgainst(game: Game, fact: Fact, who: string): boolean {
  const { secrecy, reputation, role } = defOf(game, fact);
  return fact.who === who && (role === "secret" || secrecy !== "surface" || reputation < 0);
}

/** Whether a fact is the secret of someone who is near enough to a speaker to hear it told. */
export function isOwnerInEarshot(game: Game, fact: Fact, speaker: Person): boolean {
  const { role, secrecy } = defOf(game, fact);
  const owner = (role === "secret" || secrecy === "secret") && game.census.person(fact.who ?? "");
  if (!owner || owner.id === speaker.id || !isAtLarge(game, owner.id)) return false;
  const there = whereIs(game, owner);
  return !isAsleep(there) && audibility(game.ground, whereIs(game, speaker).at, there.at, EARSHOT_TILES) > 0;
}

/** Whether an account is against someone, and still says so. */
export function accuses(game: Game, known: Known, who: string): boolean {
  return isAgainst(game, known.fact, who) && subjectsOf(game, known).who === who;
}

export function isGossip(game: Game, { fact, belief }: Known): boolean {
  return belief.how !== "background" && (isDeed(fact) || game.state.clock < tiresOfTelling(game, fact, belief));
}

/** The latest gossip comes first, and who works where comes last. Two who know the same things lead differently. */
function placeOf({ game, person }: Sitting, known: Known): number {
  if (isGossip(game, known)) return -1 - known.belief.since;
  const interest = INTEREST[defOf(game, known.fact).role ?? "lore"];
  const whim = below(mixText(mixText(0, person.id), known.fact.id), WHIMS);
  return interest ? whim / interest : WHIMS + whim;
}

/** What they know, in the order that they would tell it. Their own inventions are told only in an authored line. */
export function knowledgeIn(sitting: Sitting): Known[] {
  const { game, person: { id } } = sitting;
  return knowledgeOf(game, id).filter(({ fact, belief }) => belief.how !== "invented" && !isOutdated(game, id, fact))
    .map((known) => ({ known, place: placeOf(sitting, known) }))
    .sort((a, b) => a.place - b.place || compareIds(a.known.fact.id, b.known.fact.id)).map(({ known }) => known);
}

export function isNewToParty(game: Game, { fact }: Known): boolean {
  return !beliefOf(game, PARTY, fact);
}

/** `leverage` counts as so many more tiers of trust. What is against them comes out only under pressure. */
export function wouldTell({ game, person }: Sitting, { fact, belief }: Known, leverage = 0): boolean {
  if (belief.hush || isAgainst(game, fact, person.id)) return false;
  const bent = candour(game, person, fact);
  if (bent) return bent === "open";
  if (isOwnerInEarshot(game, fact, person)) return false;
  const isOthersBusiness = fact.who !== undefined && !isCommonplace(defOf(game, fact));
  const reserve = Number(isOthersBusiness && person.personality.includes("close"));
  const needed = Math.min(TRUSTS.length - 1, TRUSTS.indexOf(defOf(game, fact).secrecy) + reserve);
  return TRUSTS.indexOf(trustOf(game, person)) + leverage >= needed;
}

/** What they know, the party does not, and they will not say. */
export function keptBack(sitting: Sitting): Known[] {
  return knowledgeIn(sitting).filter((known) => isNewToParty(sitting.game, known) && !wouldTell(sitting, known));
}
