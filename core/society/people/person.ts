import type { Point } from "../../math/grid.ts";
import type { Skill } from "../../rules/skills.ts";

/** What someone means to a story. */
export const PATTERNS = [
  "friend",
  "mirror",
  "anchor",
  "ghost",
  "catalyst",
  "threshold",
  "remnant",
  "system",
  "nobody",
] as const;
/** How someone answers pressure. */
export const MOTIVATIONS = ["handler", "witness", "turncoat", "civilian", "operator", "skeptic"] as const;
/** From the least to the most. */
export const TRUSTS = ["surface", "real", "secret"] as const;
export const ACCESSES = ["public", "insider", "authority", "peer", "hostile"] as const;
/** In pairs of opposites. Nobody has both of a pair. */
export const TEMPERS = [
  "talkative",
  "close",
  "lawful",
  "greedy",
  "timid",
  "bold",
  "kind",
  "sour",
  "nosy",
  "dreamy",
] as const;
export const TIE_KINDS = ["partner", "kin", "lodger", "friend", "colleague", "neighbour", "rival", "master"] as const;
export const ACTIVITIES = [
  "sleeping",
  "resting",
  "working",
  "drinking",
  "idling",
  "visiting",
  "patrolling",
  "mustering",
  "travelling",
  "talking",
  "fleeing",
  "reporting",
  "tracking",
  "senseless",
] as const;
export const DUTIES = ["keeper", "watch", "merchant", "patrol"] as const;

export type Pattern = typeof PATTERNS[number];
export type Motivation = typeof MOTIVATIONS[number];
export type Trust = typeof TRUSTS[number];
export type Access = typeof ACCESSES[number];
export type Temper = typeof TEMPERS[number];
export type TieKind = typeof TIE_KINDS[number];
export type Activity = typeof ACTIVITIES[number];
export type Duty = typeof DUTIES[number];

/** The venues that are not one building. `tavern` and `lodging` stand for the best that a town has. */
export const VENUES = {
  square: "square",
  fields: "fields",
  streets: "streets",
  road: "road",
  tavern: "tavern",
  lodging: "lodging",
} as const;

/** One part of a routine. It lasts until the next. */
export interface Stop {
  /** When they set off for it, in minutes from the midnight that begins the routine. */
  readonly from: number;
  /** For the road, the town that it leads to. */
  readonly town: string;
  /** A building's id, or one of `VENUES`. */
  readonly venue: string;
  readonly activity: Activity;
  /** The very tile. Left out, one is found for them. */
  readonly post?: Point;
}

export interface Tie {
  readonly with: string;
  readonly kind: TieKind;
  readonly trust: Trust;
}

/** Who someone is. What befalls them is kept apart, in their mind and their beliefs. */
export interface Person {
  /** An authored person's is that of their entry. Anyone else's begins with their town's and a slash. */
  readonly id: string;
  readonly name: string;
  readonly species: string;
  readonly trade: string;
  readonly town: string;
  /** The venue where they sleep. */
  readonly home: string;
  /** 1 is authored. 2 holds a post and knows more of the town. 3 is the crowd. */
  readonly tier: 1 | 2 | 3;
  readonly pattern: Pattern;
  readonly motivation: Motivation;
  /** An id in `quirks`. */
  readonly want: string | null;
  /** An id in `facts`. */
  readonly secret: string | null;
  readonly ties: readonly Tie[];
  /** The stress, out of 100, at which they will take no more. */
  readonly tolerance: number;
  /** Out of 100. */
  readonly contentment: number;
  readonly personality: readonly Temper[];
  /** Ids in `quirks`, in the order that stress brings them out. */
  readonly tells: readonly string[];
  readonly skills: readonly Skill[];
  /** In order of time. It repeats after the day of its last stop. */
  readonly routine: readonly Stop[];
}

export interface TradeDef {
  readonly id: string;
  readonly name: string;
  /** The entry of `npc_templates` that they fight as. */
  readonly template: string;
  /** The posts in drawings that this trade fills, by their templates. */
  readonly posts: readonly string[];
  /** How common it is among those who hold no post. */
  readonly weight: number;
  /** Purposes of buildings, `square`, `fields` or `home`. A town with none of them has nobody of the trade. */
  readonly works_at: readonly string[];
  /** The hours at which they leave for work, and leave it. */
  readonly hours: readonly [number, number];
  readonly duty?: Duty;
  readonly skills: readonly Skill[];
}

/** Whom something suits. An empty list is no limit. */
export interface Fit {
  readonly trades: readonly string[];
  readonly clades: readonly string[];
}

export interface QuirkDef extends Fit {
  readonly id: string;
  readonly axis: "want" | "tell";
  readonly text: string;
  /** False for one that belongs to an authored person. */
  readonly common: boolean;
}

/** Names for the townspeople of a clade. */
export interface NamesDef {
  readonly id: string;
  readonly clade: string;
  readonly given: readonly string[];
  readonly family: readonly string[];
}

/** A town's watch, or a road's wardens. */
export function keepsLaw(duty: Duty | undefined): boolean {
  return duty === "watch" || duty === "patrol";
}

export function suits({ trades, clades }: Fit, trade: string, clade: string): boolean {
  return (trades.length === 0 || trades.includes(trade)) && (clades.length === 0 || clades.includes(clade));
}

export function isAtLeast(trust: Trust, least: Trust): boolean {
  return TRUSTS.indexOf(trust) >= TRUSTS.indexOf(least);
}

/** What they are called to their face. */
export function shortName({ name }: Person): string {
  return name.split(" ")[0]!;
}

/** How far one townsperson trusts another. */
export function trustBetween({ ties }: Person, other: Person): Trust {
  return ties.find((tie) => tie.with === other.id)?.trust ?? "surface";
}
