import type { Point } from "../math/grid.ts";
import type { Difficulty } from "../rules/challenge.ts";
import type { Fight } from "../rules/combat/fight.ts";
import type { Creature } from "../rules/creature.ts";
import type { Bag } from "../rules/items/bag.ts";
import type { SocietyState } from "../society/society.ts";
import type { GroundChanges } from "../world/ground/ground.ts";
import type { Place } from "../world/place.ts";
import type { CodexState } from "./codex/mod.ts";
import type { CompanionsState } from "./companions/mod.ts";
import type { ContrabandState } from "./contraband/mod.ts";
import type { CraftsState } from "./crafts/mod.ts";
import type { DelveState } from "./delve/mod.ts";
import type { JournalState } from "./journal/mod.ts";
import type { LawState } from "./law/mod.ts";
import type { PapersState } from "./papers/mod.ts";
import type { QuestsState } from "./quests/mod.ts";
import type { RoadsState } from "./roads/mod.ts";
import type { ScenesState } from "./scenes/mod.ts";
import type { ScentState } from "./scent/mod.ts";
import type { SensesState } from "./senses/mod.ts";
import type { Aside } from "./set_aside.ts";
import type { SkyState } from "./sky/mod.ts";
import type { StoryState } from "./story/mod.ts";
import type { TalkState } from "./talk/mod.ts";
import type { Ledger } from "./townsfolk/shops.ts";
import type { TrapsState } from "./traps/mod.ts";

export const LOG_TONES = ["plain", "good", "bad", "notable"] as const;

export const DEATH_MODES = ["standard", "forgiving"] as const;

export type DeathMode = typeof DEATH_MODES[number];

export interface LogLine {
  readonly text: string;
  /** The arithmetic behind it, or nothing. */
  readonly detail: string;
  readonly tone: typeof LOG_TONES[number];
}

/** Things lying on a tile. */
export interface Pile {
  readonly at: Place;
  readonly bag: Bag;
  /** The name of whoever lies dead with them. */
  readonly body?: string;
  /** The party has stood beside it under the ground and walked on, so exploring passes it by. */
  passed?: true;
}

/** Travel across the map, one leg at a time. */
export interface Journey {
  /** x, y, x, y... from where the last leg ended to the destination. */
  readonly ahead: number[];
  /** Groups of foes that were in sight on setting out, and so are no reason to stop. */
  readonly ignoring: readonly string[];
}

/** Everything about a game that the seed cannot tell. It is plain data, and a save holds all of it. */
export interface GameState {
  readonly deathMode: DeathMode;
  /** Seconds since the midnight that began day 1. */
  clock: number;
  /** Creature ids. The hero is first. */
  readonly party: string[];
  /** The party, and anyone else who is no longer as the seed made them. */
  readonly creatures: Record<string, Creature>;
  /** Ids of the seed's creatures that are no more. */
  readonly gone: string[];
  fangs: number;
  readonly piles: Pile[];
  /** By shop. */
  readonly ledgers: Record<string, Ledger>;
  readonly society: SocietyState;
  readonly talk: TalkState;
  readonly senses: SensesState;
  readonly law: LawState;
  readonly scent: ScentState;
  readonly journal: JournalState;
  readonly story: StoryState;
  readonly delve: DelveState;
  readonly traps: TrapsState;
  readonly sky: SkyState;
  readonly crafts: CraftsState;
  readonly roads: RoadsState;
  readonly quests: QuestsState;
  readonly scenes: ScenesState;
  readonly companions: CompanionsState;
  readonly papers: PapersState;
  readonly contraband: ContrabandState;
  readonly codex: CodexState;
  /** Whether each check that is made only once was passed. */
  readonly trials: Record<string, boolean>;
  readonly ground: GroundChanges;
  /** By chunk, one bit for each tile that the party has seen. */
  readonly explored: Record<string, Uint8Array>;
  /** Ids of the sites found and the settlements entered. */
  readonly discovered: string[];
  /** Groups of foes now in sight. */
  sighted: string[];
  /** The worst that each of them has been reported as. */
  gauged: Record<string, Difficulty>;
  sneaking: boolean;
  /** Those of them that a sneaking party has gone unnoticed by. */
  unaware: string[];
  /** The id of the last settlement that the party was in. */
  lastTown: string;
  /** Seconds of walking across country since the last night's rest. */
  marched: number;
  /** Whether a journey goes on past a day's march, rather than stop to camp. */
  forcedMarch: boolean;
  journey: Journey | null;
  /** Where the last journey was going, if it was broken off. */
  unfinished: Point | null;
  fight: Fight | null;
  /** Fights begun so far. */
  fights: number;
  /** The count of dice rolled outside fights. */
  readonly dice: { rolls: number };
  /** The newest lines, oldest first. */
  readonly log: LogLine[];
  /** Lines ever logged. */
  logged: number;
  /** Absent while every pack and entry that the game has used is loaded. */
  readonly aside?: Aside;
}
