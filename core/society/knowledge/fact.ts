import type { Place } from "../../world/place.ts";
import type { Fit, Trust } from "../people/person.ts";

/** The entries of the catalogue that the rules fill in with particulars. Any other is one fact, with its own id. */
export const FACT_ROLES = [
  // What people know from living where they do.
  "work",
  "tie",
  "secret",
  "site",
  "town",
  "carrier",
  // What is done, and may be perceived.
  "theft",
  "trespass",
  "assault",
  "killing",
  "threat",
  "bribe",
  "slander",
  "defence",
  "clearing",
  "kindness",
  "contraband",
] as const;

/** The ways to come by a fact. All but `told` and `overheard` are first hand. */
export const WAYS = [
  "saw",
  "heard",
  "smelled",
  "examined",
  "told",
  "overheard",
  "background",
  "did",
  "invented",
] as const;

export const FACT_SLOTS = ["who", "whom", "town", "place", "thing", "way"] as const;

export const HUSHES = ["doubting", "paid", "frightened", "sworn"] as const;

export type FactRole = typeof FACT_ROLES[number];
export type Way = typeof WAYS[number];
export type Hush = typeof HUSHES[number];

/** An entry of the catalogue. Its texts may hold `FACT_SLOTS`. */
export interface FactDef extends Fit {
  readonly id: string;
  readonly role?: FactRole;
  /** The heading that it goes under in the journal. */
  readonly category: string;
  /** A few words that can follow "Ask about". */
  readonly topic: string;
  readonly text: string;
  /** For an entry with no role: other sentences for the same thing, which some who tell it use. */
  readonly retold?: readonly string[];
  /** What is left of it after a road. */
  readonly vague?: string;
  /** Its topic then, if `topic` would give away what has been lost. */
  readonly vague_topic?: string;
  /** For an entry with no role: the authored people, and the settlement, that it is about. */
  readonly who?: string;
  readonly whom?: string;
  readonly town?: string;
  /** For an entry with no role: the per cent of those whom it suits, in `town` if it has one, who grew up knowing it. */
  readonly known_by: number;
  /** For `site`, the kinds of site that it is said of, and for `tie` the kinds of tie. Empty for any. */
  readonly of: readonly string[];
  /** The trust that someone needs to be told it. */
  readonly secrecy: Trust;
  /** For how many days someone who learns it passes it on. */
  readonly gossip_days: number;
  /** How many roads it travels. */
  readonly roads: number;
  readonly contradicts: readonly string[];
  /** How many kinds of route to it the loader must find, of which one needs nobody alive and no check. */
  readonly routes?: number;
  /** What it does to the party's name in a town that hears that the party did it. */
  readonly reputation: number;
  /** What doing it does to the party's alignment. */
  readonly law: number;
  readonly good: number;
  /** In fangs, besides the worth of anything taken. */
  readonly fine: number;
}

/** One thing that can be known. It need not be true. */
export interface Fact {
  readonly id: string;
  /** An id in `facts`. */
  readonly kind: string;
  /** The same for every account of one deed, whoever it blames. */
  readonly matter: string;
  /** Ids of people, or `PARTY`. A deed with no `who` was done by nobody knows whom. */
  readonly who?: string;
  readonly whom?: string;
  /** Ids of the settlement that it concerns, and of the site or other settlement that it points to. */
  readonly town?: string;
  readonly site?: string;
  /** The name of a building. */
  readonly place?: string;
  readonly thing?: string;
  /** In fangs. */
  readonly worth?: number;
  /** A deed has these two. */
  readonly at?: Place;
  readonly time?: number;
}

/** How someone has a fact. */
export interface Belief {
  readonly how: Way;
  /** Who said it, when it was told or overheard. */
  readonly from?: string;
  readonly since: number;
  /** The settlement where they learnt it, or the nearest. */
  readonly town: string;
  /** Out of 100, as it was at first. */
  readonly certainty: number;
  /** How many roads it had travelled. */
  readonly roads: number;
  /** Why they keep it to themselves. */
  hush?: Hush;
}

export type Particulars = Omit<Fact, "id" | "matter" | "kind">;

/** Its id follows from what it says, so that two who know the same thing have the same fact. */
export function factOf(def: FactDef, particulars: Particulars = {}): Fact {
  const { id: kind, role, who, whom, town } = def;
  if (!role) return { id: kind, kind, matter: kind, ...who && { who }, ...whom && { whom }, ...town && { town } };
  const { time, at, site } = particulars;
  const isDeed = time !== undefined;
  const matter = [kind, particulars.whom, ...isDeed ? [time, at?.x, at?.y] : [particulars.who, site]].join(" ");
  return { ...particulars, id: isDeed ? `${matter} ${particulars.who ?? ""}` : matter, kind, matter };
}

/** Another account of the same deed. */
export function blaming(fact: Fact, who: string | undefined): Fact {
  const { who: _, ...rest } = fact;
  return { ...rest, ...who && { who }, id: `${fact.matter} ${who ?? ""}` };
}
