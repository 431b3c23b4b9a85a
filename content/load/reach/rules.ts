/** What can come about, found by applying rules until nothing more follows. */
import { listed } from "../../../core/rules/words.ts";
import type { Where } from "../loading.ts";

/** A state of affairs is named by a phrase that can follow "it needs". */
export type Need = string | { readonly all: readonly Need[] } | { readonly any: readonly Need[] };

export const NOTHING: Need = { all: [] };

export const ROUTES = ["talk", "overhearing", "scent", "sight", "examining", "papers", "force"] as const;

export type Route = typeof ROUTES[number];

/** Once what it needs has come about, what it gives can. */
export interface Rule {
  readonly needs: Need;
  readonly gives: readonly string[];
  /** For one that gives the party a fact. What the main story hands to everyone, by its `plot`, is not a route. */
  readonly route?: Route | "plot";
}

/** Something written that must be able to happen. */
export interface Claim {
  readonly needs: Need;
  readonly where: Where;
  /** Such as "This would never be said". */
  readonly otherwise: string;
  /** The state of affairs that is this very thing, and so explains nothing. */
  readonly own?: string;
}

/** The story, as rules and claims. */
export interface Ledger {
  readonly rules: Rule[];
  readonly claims: Claim[];
}

/** By state of affairs, the games in which it can come about, with one bit for each game. */
export type Reach = ReadonlyMap<string, number>;

const EVERY_GAME = -1;

/** Most parts need nothing, and leaving them out halves the work of solving. */
export function all(...parts: Need[]): Need {
  const needed: Need[] = [];
  for (let index = 0; index < parts.length; index++) if (parts[index] !== NOTHING) needed.push(parts[index]!);
  return needed.length > 1 ? { all: needed } : needed[0] ?? NOTHING;
}

export function any(...parts: Need[]): Need {
  return { any: parts };
}

export function gamesWith(reach: Reach, need: Need): number {
  if (typeof need === "string") return reach.get(need) ?? 0;
  let games = "all" in need ? EVERY_GAME : 0;
  if ("all" in need) { for (const part of need.all) games &= gamesWith(reach, part); }
  else for (const part of need.any) games |= gamesWith(reach, part);
  return games;
}

function statesIn(need: Need, states: string[] = []): string[] {
  if (typeof need === "string") states.push(need);
  else for (const part of "all" in need ? need.all : need.any) statesIn(part, states);
  return states;
}

/** Some rules, under each of the states of affairs that they are about. */
export type RulesByState = ReadonlyMap<string, readonly Rule[]>;

export function byState(rules: readonly Rule[], statesOf: (rule: Rule) => readonly string[]): RulesByState {
  const index = new Map<string, Rule[]>();
  for (const rule of rules) {
    for (const state of statesOf(rule)) if (!index.get(state)?.push(rule)) index.set(state, [rule]);
  }
  return index;
}

/** The rules that have a bearing on a state of affairs, at any remove, leaving out what only leads to a settled one. */
export function leadingTo(state: string, givers: RulesByState, isSettled: (state: string) => boolean): Rule[] {
  const [states, rules] = [new Set([state]), new Set<Rule>()];
  for (const wanted of states) {
    for (const rule of givers.get(wanted) ?? []) {
      if (rules.has(rule)) continue;
      rules.add(rule);
      for (const needed of statesIn(rule.needs)) if (!isSettled(needed)) states.add(needed);
    }
  }
  return [...rules];
}

/** The least fixed point of some rules. What is `withheld` never comes about, which shows what depends on it. */
export function solve(rules: readonly Rule[], given: Reach, withheld: readonly string[] = []): Reach {
  const [reach, never] = [new Map(given), new Set(withheld)];
  const waiting = byState(rules, ({ needs }) => statesIn(needs));
  const due = new Set(rules);
  // A set that is being walked takes in what is added to it.
  for (const rule of due) {
    due.delete(rule);
    const games = gamesWith(reach, rule.needs);
    for (const state of rule.gives) {
      const before = reach.get(state) ?? 0;
      if (never.has(state) || (before | games) === before) continue;
      reach.set(state, before | games);
      for (const next of waiting.get(state) ?? []) due.add(next);
    }
  }
  return reach;
}

/** What keeps a need from being met: the first part that cannot be, or else those that differ from game to game. */
function obstacles(reach: Reach, need: Need, games: number): { states: string[]; isClash: boolean } {
  const within = (part: Need) => gamesWith(reach, part) & games;
  const narrowing = (part: Need): string[] => {
    if (within(part) === games) return [];
    return typeof part === "string" ? [part] : ("all" in part ? part.all : part.any).flatMap(narrowing);
  };
  if (typeof need === "string") return { states: [need], isClash: false };
  if ("all" in need) {
    const lacking = need.all.find((part) => within(part) === 0);
    return lacking ? obstacles(reach, lacking, games) : { states: narrowing(need), isClash: true };
  }
  const each = need.any.map((part) => obstacles(reach, part, games));
  return each.find(({ isClash }) => isClash) ?? { states: each.flatMap(({ states }) => states), isClash: false };
}

/** Why a claim is met in none of some games. */
export function whyUnmet(reach: Reach, { needs, own }: Claim, games: number): string {
  const { states, isClash } = obstacles(reach, needs, games);
  const named = listed([...new Set(states)].filter((state) => state !== own), isClash ? "and" : "or");
  if (!named) return "nothing that can happen leads to it";
  return `it needs ${named}, which ${isClash ? "no one game has together" : "nothing brings about"}`;
}
