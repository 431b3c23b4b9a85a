/** Ways to fill a journal. */
import type { Game } from "../../core/mod.ts";
import { advance } from "../../core/play/advance.ts";
import { firstJournalState } from "../../core/play/journal/mod.ts";
import { trace } from "../../core/play/talk/accounts.ts";
import { drawConsequences } from "../../core/play/system.ts";
import { backgroundOf } from "../../core/society/knowledge/background.ts";
import { learn, tell } from "../../core/society/knowledge/beliefs.ts";
import { defOf } from "../../core/society/knowledge/catalogue.ts";
import { blaming, type Fact, type FactRole } from "../../core/society/knowledge/fact.ts";
import { introduce } from "../../core/society/people/acquaintance.ts";
import type { Person } from "../../core/society/people/person.ts";
import { whereIs } from "../../core/society/people/whereabouts.ts";
import { PARTY } from "../../core/society/society.ts";
import { must, settle, startGame, teleport } from "./games.ts";
import { present } from "./present.ts";
import { CAPITAL, deed, residents } from "./townsfolk.ts";

/** A new game whose hero's origin has taught them nothing. */
export function startBlank(): Game {
  const game = startGame();
  Object.assign(game.state.journal, firstJournalState());
  game.state.society.named.length = 0;
  return game;
}

export function factsOf(game: Game, person: Person): Fact[] {
  return [...backgroundOf(game, person).values()].map(({ fact }) => fact);
}

/** Someone in the capital who grew up knowing a fact of some role, and the fact. */
export function knowerOf(game: Game, role: FactRole): [Person, Fact] {
  const hasRole = (fact: Fact) => defOf(game, fact).role === role;
  const person = present(residents(game).find((person) => person.tier > 1 && factsOf(game, person).some(hasRole)));
  return [person, present(factsOf(game, person).find(hasRole))];
}

/** The party is told a fact in the capital, without a talk. */
export function hear(game: Game, from: Person, fact: Fact): void {
  introduce(game, from);
  tell(game, from.id, PARTY, fact, { town: CAPITAL, trust: "surface" });
  drawConsequences(game);
}

/** Walks up to someone, has a word and takes leave. */
export function callOn(game: Game, person: Person): void {
  teleport(game, whereIs(game, person).at);
  must(game, { type: "talk", person: person.id });
  must(game, { type: "end_talk" });
}

/** The first of some people sees the party steal, and each tells the next. */
export function spreadTheft(game: Game, chain: readonly Person[]): Fact {
  const theft = { ...deed(game, "theft"), thing: "a silver ladle", place: "the chandlery" };
  learn(game, PARTY, theft, "did", CAPITAL);
  learn(game, chain[0]!.id, theft, "saw", CAPITAL);
  chain.slice(1).forEach(({ id }, index) => tell(game, chain[index]!.id, id, theft, { town: CAPITAL, trust: "real" }));
  drawConsequences(game);
  return theft;
}

/** Gives the journal all that so many people know, a theft that is partly traced, and a lie about it. */
export function fillJournal(game: Game, tellers: number): void {
  const folk = residents(game).filter(({ tier }) => tier > 1);
  for (const teller of folk.slice(0, tellers)) {
    for (const fact of factsOf(game, teller)) hear(game, teller, fact);
    advance(game, 300);
  }
  const chain = folk.slice(-4);
  const theft = spreadTheft(game, chain);
  learn(game, PARTY, blaming(theft, folk[0]!.id), "invented", CAPITAL);
  for (const person of [...chain, folk[0]!]) introduce(game, person);
  for (const person of chain.slice(2).reverse()) trace(game, person, theft);
  settle(game);
}
