import type { World } from "../world/continent/world.ts";
import type { Ground } from "../world/ground/ground.ts";
import type { SocietyContent } from "./content.ts";
import type { Learning } from "./knowledge/beliefs.ts";
import type { Belief, Fact } from "./knowledge/fact.ts";
import type { Census } from "./people/census.ts";
import type { Detour } from "./people/detours.ts";
import type { Mind } from "./people/minds.ts";
import type { Person } from "./people/person.ts";
import type { Standing } from "./standing.ts";

/** The party is one knower, and goes by the hero's id. */
export const PARTY = "hero";

/** A fact that has been perceived or passed on, with everyone who has it that way. */
export interface News {
  readonly fact: Fact;
  /** By person, or `PARTY`. */
  readonly beliefs: Record<string, Belief>;
  /** By settlement, when the last who heard it there tires of telling it. */
  readonly towns: Record<string, number>;
}

/** What a save holds of the continent's people. */
export interface SocietyState {
  /** Those whom the party has had to do with, kept as they were whatever becomes of the generator. */
  readonly people: Record<string, Person>;
  /** Ids of those whose names the party knows. */
  readonly named: string[];
  /** Ids of those who are off the map, and at no meeting. */
  readonly away: string[];
  readonly minds: Record<string, Mind>;
  readonly detours: Record<string, Detour>;
  /** By fact. */
  readonly news: Record<string, News>;
  readonly standing: Standing;
  /** What the story has marked as having happened. */
  readonly flags: string[];
  /** The lines of dialogue spoken lately, oldest first. */
  readonly said: string[];
  /** The groups of lines that are spoken once, and have been. */
  readonly spent: string[];
  /** By person, the id of the voice that they were dealt at their first talk. */
  readonly voices: Record<string, string>;
  /** By person, the id of the life that came with their voice. */
  readonly lives: Record<string, string>;
}

/** Everything that a rule about people may read or change. A game is one. */
export interface Society {
  readonly content: SocietyContent;
  readonly world: World;
  readonly ground: Ground;
  readonly census: Census;
  readonly state: { readonly clock: number; readonly gone: readonly string[]; readonly society: SocietyState };
  /** By settlement, the news that may be going round there. It is an index of `News.towns`. */
  readonly abuzz: Map<string, Set<News>>;
  /** What has just been learnt, until the game has drawn the consequences. */
  readonly learnings: Learning[];
}
