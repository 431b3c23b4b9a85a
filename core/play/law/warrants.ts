/** What the party is wanted for, and where. A town has a warrant only once its watch has heard of the deed. */
import { sum } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import { hush, type Learning, tell } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { isDisturbed } from "../../society/people/detours.ts";
import type { Person } from "../../society/people/person.ts";
import { spellAt } from "../../society/people/routine.ts";
import { PARTY } from "../../society/society.ts";
import { isSettled, makeAmends } from "../../society/standing.ts";
import { DAY, HOUR } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { withKnack } from "../party/knacks.ts";
import type { Warrant } from "./state.ts";
import { factById, isCrime, isWatch, standsBy, watchIn, watchOf } from "./watch.ts";

const MOST_WARRANTS = 200;
/** The watch musters as it changes, and each guard who is there hears what the others know. */
const ROLL_CALL_HOURS = [6.75, 18.75];
export const DEFIANCE_FINE = 10;
const CLERGY_SHARE = 0.5;

/** A warrant, with the deed that it is for. */
export interface Charge {
  readonly warrant: Warrant;
  readonly fact: Fact;
}

/** The town's warrant for a deed, which is made if there is none. */
export function warrantFor({ state: { law } }: Game, town: string, { id: fact }: Fact): Warrant {
  let warrant = law.warrants.find((one) => one.town === town && one.fact === fact);
  if (!warrant) {
    warrant = { town, fact, told: null, pleaded: false, waived: false, defied: false };
    law.warrants = [...law.warrants, warrant].slice(-MOST_WARRANTS);
  }
  return warrant;
}

export function issueWarrant(game: Game, person: Person, { fact, belief }: Learning): void {
  const isWanted = fact.who === PARTY && isWatch(game, person) && isCrime(game, fact) && !isSettled(game, fact);
  if (isWanted) warrantFor(game, belief.town, fact);
}

function openCharges(game: Game): Charge[] {
  return game.state.law.warrants.flatMap((warrant) => {
    const fact = factById(game, warrant.fact);
    return fact && !warrant.waived ? [{ warrant, fact }] : [];
  });
}

/** Those that the party has been told of, in one town or in all. */
export function knownCharges(game: Game, town?: string): Charge[] {
  return openCharges(game).filter(({ warrant }) => warrant.told !== null && warrant.town === (town ?? warrant.town));
}

/** The deeds that a town's watch has not let go, whether or not it has heard of them. */
export function answerableIn(game: Game, town: string): Fact[] {
  const { warrants } = game.state.law;
  const ids = new Set<string>();
  for (const { fact, waived } of warrants) if (!waived) ids.add(fact);
  for (const warrant of warrants) if (warrant.waived && warrant.town === town) ids.delete(warrant.fact);
  return [...ids].flatMap((id) => factById(game, id) ?? []);
}

/** The deeds for which a guard would stop the party in a town. A warden brings those of other towns along. */
export function heldAgainstParty(game: Game, guard: Person, town: string): Fact[] {
  return answerableIn(game, town).filter((fact) => standsBy(game, guard, fact));
}

/** A guard tells the party what it is wanted for. */
export function readCharges(game: Game, guard: Person, town: string): void {
  for (const fact of heldAgainstParty(game, guard, town)) {
    tell(game, guard.id, PARTY, fact, { town, trust: "surface" });
    warrantFor(game, town, fact).told = game.state.clock;
  }
}

export function priceOf(game: Game, fact: Fact): number {
  return defOf(game, fact).fine + (fact.worth ?? 0);
}

export function isDefied(charges: readonly Charge[]): boolean {
  return charges.some(({ warrant }) => warrant.defied);
}

/** The worth of what was taken. */
export function worthIn(charges: readonly Charge[]): number {
  return sum(charges.map(({ fact }) => fact.worth ?? 0));
}

/** Benefit of clergy lightens the penalty, but goods are made good in full. */
export function fineFor(game: Game, charges: readonly Charge[]): number {
  const penalty = sum(charges.map(({ fact }) => defOf(game, fact).fine)) + (isDefied(charges) ? DEFIANCE_FINE : 0);
  return Math.ceil(penalty * (withKnack(game, "benefit_of_clergy") ? CLERGY_SHARE : 1)) + worthIn(charges);
}

/** The deeds are answered for everywhere. */
export function settle(game: Game, charges: readonly Charge[]): void {
  const { law } = game.state;
  for (const { fact, warrant: { town } } of charges) {
    makeAmends(game, fact, town);
    law.warrants = law.warrants.filter((warrant) => warrant.fact !== fact.id);
  }
}

/** One town's watch lets the deeds go. A guard who heard the plea doubts them too, but a warden takes them on elsewhere. */
export function waive(game: Game, charges: readonly Charge[], hearer: Person | undefined): void {
  const isLocal = hearer && entry(game.content.trades, hearer.trade).duty === "watch";
  for (const { warrant, fact } of charges) {
    warrant.waived = true;
    if (isLocal) hush(game, hearer.id, fact, "doubting");
  }
}

function musterOf(game: Game, guard: Person): string | undefined {
  const { stop } = spellAt(guard, game.state.clock);
  return stop.activity === "mustering" && !isDisturbed(game, guard.id) ? stop.venue : undefined;
}

/** A warrant that the party has never heard of lapses when no living guard stands by it. */
export function callRoll(game: Game): void {
  const { law, clock } = game.state;
  if (law.warrants.length === 0 || !ROLL_CALL_HOURS.includes(clock % DAY / HOUR)) return;
  law.warrants = law.warrants.filter(({ town, fact: id, told, waived }) => {
    const fact = factById(game, id);
    if (!fact || waived) return fact !== undefined;
    for (const [venue, guards] of Map.groupBy(watchIn(game, town), (guard) => musterOf(game, guard))) {
      const teller = venue && guards.find((guard) => standsBy(game, guard, fact));
      if (teller) guards.forEach((guard) => tell(game, teller.id, guard.id, fact, { town, trust: "real" }));
    }
    return told !== null || watchOf(game, town).some((guard) => standsBy(game, guard, fact));
  });
}
