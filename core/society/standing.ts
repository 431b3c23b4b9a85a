/** Alignment, which moves with the deed, and reputation, which moves when the news of it arrives. */
import { clamp } from "../math/scalar.ts";
import { entry } from "../math/table.ts";
import { isHearsay, type Learning } from "./knowledge/beliefs.ts";
import { defOf } from "./knowledge/catalogue.ts";
import type { Fact } from "./knowledge/fact.ts";
import { stir } from "./people/minds.ts";
import { PARTY, type Society } from "./society.ts";

export const REPUTES = ["hostile", "wary", "neutral", "friendly", "trusted", "exalted"] as const;

export type Repute = typeof REPUTES[number];

/** Every score is from -100 to 100. */
export interface Standing {
  law: number;
  good: number;
  /** By id. */
  readonly towns: Record<string, number>;
  readonly factions: Record<string, number>;
  /** The sources of the shifts made so far, each with the reputation that it gave. */
  readonly sources: Record<string, number>;
}

export interface Shift {
  readonly law?: number;
  readonly good?: number;
  /** What is added for `town`, `faction` or both. */
  readonly reputation?: number;
  readonly town?: string;
  readonly faction?: string;
}

const LIMIT = 100;
const LEANING = 25;
const LEAST_SCORES: Readonly<Record<Repute, number>> = {
  hostile: -LIMIT,
  wary: -49,
  neutral: -14,
  friendly: 15,
  trusted: 50,
  exalted: 80,
};
/** The share of a deed's weight that is left to it at a remove: after a road, or for a whole faction. */
const AT_A_REMOVE = 0.5;
/** The share that is left to it once it has been answered for. */
const ONCE_SETTLED = 2 / 3;

export function firstStanding(): Standing {
  return { law: -50, good: 0, towns: {}, factions: {}, sources: {} };
}

/** The one way to change alignment or reputation. A source counts once. Returns whether this was the once. */
export function shiftStanding({ state }: Society, source: string, shift: Shift): boolean {
  const { standing } = state.society;
  const { law = 0, good = 0, reputation = 0, town, faction } = shift;
  if (Object.hasOwn(standing.sources, source)) return false;
  const moved = (score = 0, by: number) => clamp(score + by, -LIMIT, LIMIT);
  standing.sources[source] = reputation;
  standing.law = moved(standing.law, law);
  standing.good = moved(standing.good, good);
  if (town) standing.towns[town] = moved(standing.towns[town], reputation);
  if (faction) standing.factions[faction] = moved(standing.factions[faction], reputation);
  return true;
}

/** Drops the sources that are, begin with or end with a name. It is only for what can never be offered again. */
export function forgetSources({ state }: Society, name: string): void {
  const { sources } = state.society.standing;
  for (const source of Object.keys(sources)) {
    if (source === name || source.startsWith(`${name} `) || source.endsWith(` ${name}`)) delete sources[source];
  }
}

export function reputationIn({ state }: Society, town: string): number {
  return state.society.standing.towns[town] ?? 0;
}

export function reputationWith({ state }: Society, faction: string): number {
  return state.society.standing.factions[faction] ?? 0;
}

export function reputeOf(score: number): Repute {
  return REPUTES.findLast((repute) => score >= LEAST_SCORES[repute]) ?? "hostile";
}

/** Such as "Chaotic Neutral". */
export function alignmentName({ law, good }: Pick<Standing, "law" | "good">): string {
  const word = (score: number, high: string, low: string) =>
    score >= LEANING ? high : score <= -LEANING ? low : "Neutral";
  const name = `${word(law, "Lawful", "Chaotic")} ${word(good, "Good", "Evil")}`;
  return name === "Neutral Neutral" ? "True Neutral" : name;
}

function hearingOf({ matter }: Fact, town: string): string {
  return `${matter} in ${town}`;
}

function settlementOf({ matter }: Fact): string {
  return `${matter} settled`;
}

export function isSettled({ state }: Society, fact: Fact): boolean {
  return fact.who === PARTY && Object.hasOwn(state.society.standing.sources, settlementOf(fact));
}

/** The party answers for a deed in a town. That mends some of the harm done there so far, but never makes a good name. */
export function makeAmends(society: Society, fact: Fact, town: string): void {
  const harm = society.state.society.standing.sources[hearingOf(fact, town)] ?? 0;
  const mended = Math.min(Math.round(harm * ONCE_SETTLED) - harm, -reputationIn(society, town));
  shiftStanding(society, settlementOf(fact), { town, reputation: Math.max(0, mended) });
}

/**
 * Someone has learnt of a deed of the party's, and thinks the better or worse of it. It has reached a town once it is
 * passed on there, so a witness who says nothing changes nothing. It has reached a faction once its watch has it.
 */
export function judgeDeed(society: Society, { who, fact, belief, isNew }: Learning): void {
  const person = society.census.person(who);
  const whole = defOf(society, fact).reputation * (isSettled(society, fact) ? ONCE_SETTLED : 1);
  if (!person || !isNew || fact.who !== PARTY || whole === 0) return;
  const reputation = Math.round(whole * (belief.roads > 0 ? AT_A_REMOVE : 1));
  stir(society, person, { regard: reputation * (fact.whom === who ? 2 : 1) });
  const { id: town, faction } = entry(society.census.towns, belief.town);
  if (isHearsay(belief)) shiftStanding(society, hearingOf(fact, town), { reputation, town });
  if (entry(society.content.trades, person.trade).duty === "watch") {
    shiftStanding(society, `${fact.matter} to ${faction}`, { reputation: Math.round(whole * AT_A_REMOVE), faction });
  }
}
