/** What the party has written down. The facts themselves are among its beliefs. */
import type { Point } from "../../math/grid.ts";
import type { Mood } from "../../society/people/minds.ts";
import type { Access, Trust } from "../../society/people/person.ts";
import type { Game } from "../game.ts";

/** Past this many, the oldest entries lose their marks. */
const MOST_UNREAD = 99;
/** Past this many, the oldest entry that is no part of a story or of the lore makes room. */
export const MOST_FACTS = 2000;

export interface Sighting {
  readonly time: number;
  readonly at: Point;
  /** In words. */
  readonly where: string;
}

/** How someone stood towards the party in a talk. */
export interface Stance {
  readonly time: number;
  readonly mood: Mood;
  readonly trust: Trust;
  readonly access: Access;
}

export interface Acquaintance {
  /** The settlement where the party first met them or heard of them. */
  readonly town: string;
  seen?: Sighting;
  /** Where the party was last told to look for them. */
  directed?: Sighting;
  met?: Stance;
  /** The name of the building that they were last seen at work in. */
  workplace?: string;
}

/** A reputation, as the party last felt it. */
export interface Felt {
  readonly score: number;
  readonly time: number;
}

/** Where the party supposes a site to be. */
export interface Lead {
  readonly site: string;
  readonly at: Point;
  /** How many tiles out it may be. */
  readonly within: number;
}

/** Nothing is entered twice, so it can grow no larger than the census, the map and `MOST_FACTS`. */
export interface JournalState {
  /** Ids of facts, the latest learnt last. */
  readonly facts: string[];
  /** By id. */
  readonly people: Record<string, Acquaintance>;
  readonly towns: Record<string, Felt>;
  readonly factions: Record<string, Felt>;
  /** To sites not yet found. */
  leads: Lead[];
  /** Ids of facts and people, oldest first. */
  unread: string[];
  /** How many of the names that the party knows have been entered. */
  named: number;
  /** When the party last looked round for faces that it knows. */
  lookedAt: number;
}

export function firstJournalState(): JournalState {
  return { facts: [], people: {}, towns: {}, factions: {}, leads: [], unread: [], named: 0, lookedAt: 0 };
}

export function markUnread({ state: { journal } }: Game, id: string): void {
  journal.unread = [...journal.unread.filter((other) => other !== id), id].slice(-MOST_UNREAD);
}
