import type { Point } from "../../math/grid.ts";
import type { Print, Trail } from "./trail.ts";

export const BREAKS = ["water", "mask", "gap"] as const;

export type Break = typeof BREAKS[number];

/** An unbroken part of the party's trail. */
export interface Stretch extends Pick<Trail, "guise" | "fade"> {
  readonly prints: Print[];
  /** What broke it. Without one it runs on into the next, or up to the party. */
  end?: Break;
}

/** The trail of a foe who lost its nerve. */
export interface Runaway extends Trail {
  readonly template: string;
  readonly prints: Print[];
  /** Whether it is still in the fight. */
  running: boolean;
}

/** Someone else's scent, worn for a time. */
export interface Guise {
  readonly as: string;
  readonly since: number;
  readonly until: number;
}

/** A time for which a townsperson was dead or off the map. */
export interface Absence {
  /** When they came back from the one before, or 0. */
  readonly arrived: number;
  readonly since: number;
  readonly until: number | null;
}

export interface Sample {
  /** A person's id. */
  readonly of: string;
  /** How long it lasts once it is put on. */
  readonly hours: number;
}

/** What the party left of itself where it did a deed. */
export interface Trace extends Pick<Trail, "guise" | "fade"> {
  /** An id in `society.news`. */
  readonly fact: string;
  readonly masked: boolean;
}

/** The scent that has been picked out from the rest. */
export interface Quarry {
  /** Whom it reads as. */
  readonly scent: string;
  /** The freshest of it that the nose has reached, and who left that. */
  reached?: Print & { readonly by: string };
}

export interface ScentState {
  /** Whether trails are shown. */
  sniffing: boolean;
  quarry: Quarry | null;
  /** The party's trail, oldest first, and the tile that it was last carried on to. */
  readonly stretches: Stretch[];
  last: Print | null;
  readonly runaways: Runaway[];
  /** When each of the `laid_trails` that is there now was laid. */
  readonly laid: Record<string, number>;
  /** The foe whose turn it is, and where it stands. */
  nextFoe: Point & { readonly id: string; readonly template: string } | null;
  /** The last moments at which a mask, and a salve for the nose, still work. */
  maskedUntil: number;
  keenUntil: number;
  /** By wearer: a person's id, or `PARTY`. */
  readonly guises: Record<string, Guise>;
  /** Each person's latest, and how many of `gone` have been looked through for them. */
  readonly absences: Record<string, Absence>;
  goneNoted: number | null;
  readonly samples: Sample[];
  readonly traces: Trace[];
  /** Ids of the buildings whose keen noses the party has lately been warned of. */
  readonly warned: string[];
}

export function firstScentState(): ScentState {
  return {
    sniffing: false,
    quarry: null,
    stretches: [],
    last: null,
    runaways: [],
    laid: {},
    nextFoe: null,
    maskedUntil: 0,
    keenUntil: 0,
    guises: {},
    absences: {},
    goneNoted: null,
    samples: [],
    traces: [],
    warned: [],
  };
}

/** Adds to a list that forgets its oldest. */
export function pushCapped<T>(list: T[], item: T, most: number): void {
  if (list.push(item) > most) list.shift();
}
