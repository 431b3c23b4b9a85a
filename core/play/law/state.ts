import type { Point } from "../../math/grid.ts";

/** Someone means to find a guard and tell them of a deed, or a guard means to fetch whoever is blamed for it. */
export interface Mission {
  readonly who: string;
  readonly purpose: "report" | "fetch";
  /** The id of a fact. */
  readonly fact: string;
  /** When they will next do something about it, and when they will give it up. */
  due: number;
  readonly until: number;
}

/** A town's watch wants the party for a deed. */
export interface Warrant {
  readonly town: string;
  /** The id of a fact. */
  readonly fact: string;
  /** When the party was last told of it. */
  told: number | null;
  /** Whether the party has tried to talk its way out, has done so, and has defied an arrest. */
  pleaded: boolean;
  waived: boolean;
  defied: boolean;
}

export interface Arrest {
  readonly guard: string;
  readonly town: string;
  /** Where the hero stood, and when. */
  readonly at: Point;
  readonly since: number;
  /** What the guard said. */
  readonly words: string;
}

/** A townsperson whom the watch has taken in for a matter, and where it keeps them. */
export interface Prisoner {
  readonly who: string;
  readonly matter: string;
  readonly cell: Point;
  readonly until: number;
}

/** Someone whom the party killed, and who still lies there. */
export interface Corpse {
  /** The id of the fact of the killing. */
  readonly fact: string;
  until: number;
}

/** The party has been told to leave a building. */
export interface Warning {
  readonly town: string;
  readonly building: string;
  readonly since: number;
  ignored: boolean;
}

/** A fight that the party has picked with townspeople. */
export interface Brawl {
  /** The id of the fact of the assault. */
  readonly fact: string;
  readonly lethal: boolean;
  /** Ids of those whose killing is already a deed. */
  readonly slain: string[];
}

/** Word of a good turn, on its way from a witness to a stranger, and from them back to the party. */
export interface Tiding {
  /** The id of a fact. */
  readonly fact: string;
  readonly teller: string;
  readonly hearer: string;
  hailed: boolean;
  until: number;
}

export interface LawState {
  /** For each of the `good_turns` that has been done. It is null once nobody is going out of their way. */
  readonly tidings: Record<string, Tiding | null>;
  missions: Mission[];
  warrants: Warrant[];
  arrest: Arrest | null;
  /** The watch does nothing about the party before this time. */
  respite: number;
  /** When the latest sentence ends. */
  jailedUntil: number;
  /** When a guard last called on the party to stop. */
  challenged: number | null;
  prisoners: Prisoner[];
  bodies: Corpse[];
  warning: Warning | null;
  brawl: Brawl | null;
  /** The last round of the present fight in which bystanders moved, or 0. */
  round: number;
  /** What the hero has looked into, and when. */
  rummaged: { readonly at: Point; readonly time: number } | null;
  /** By tile, when what the party emptied will be full again. */
  readonly emptied: Record<string, number>;
  /** Ids of those whose pockets have been picked. */
  readonly picked: string[];
  /** By town, how often the party has given alms, and on what day it last did. */
  readonly alms: Record<string, { readonly count: number; readonly day: number }>;
}

export function firstLawState(): LawState {
  return {
    tidings: {},
    missions: [],
    warrants: [],
    arrest: null,
    respite: 0,
    jailedUntil: 0,
    challenged: null,
    prisoners: [],
    bodies: [],
    warning: null,
    brawl: null,
    round: 0,
    rummaged: null,
    emptied: {},
    picked: [],
    alms: {},
  };
}
