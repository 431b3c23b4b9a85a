/** What a save holds of quests and of the contracts on offer. */
import { entry } from "../../math/table.ts";
import type { Binding, Roles } from "../../society/roles.ts";
import type { Game } from "../game.ts";
import { type Origin, type QuestDef, roleOrigin, type StageDef } from "./content.ts";

export const MOST_CONTRACTS = 5;
/** Past this many, the oldest contract that is over leaves the journal. */
export const MOST_ENDED = 40;

/** A quest as it is drawn up for this world. */
export interface Terms {
  /** Unique in the game. */
  readonly id: string;
  /** An id in `quests`. */
  readonly def: string;
  /** It picks among wordings and replies. */
  readonly whim: number;
  /** The settlement where it began. */
  readonly town: string;
  roles: Roles;
  /** The walk to the furthest of its places, one way. */
  readonly seconds: number;
  /** The level that its dungeon suits, if it has one. */
  readonly level?: number;
  /** The templates of the strongest group that stands in its way. */
  readonly foes: readonly string[];
  readonly fangs: number;
  readonly xp: number;
}

export interface Offer extends Terms {
  /** Whether it is on the board. Any other is had only from its giver. */
  readonly isPosted: boolean;
  /** Whether the party has read it or been told it. */
  isHeard: boolean;
}

export interface Quest extends Terms {
  /** Ids of the stages entered, ending with the present one. */
  readonly path: string[];
  /** For each of the present stage's objectives. */
  met: boolean[];
  /** When the present stage was entered. */
  since: number;
}

export interface EndedQuest extends Quest {
  readonly result: "done" | "failed";
  /** Why it failed, where no stage says. */
  readonly reason?: string;
  readonly paid: number;
}

export interface Postings {
  /** The spell of days, and the party's level, that they were drawn for. */
  readonly round: number;
  readonly level: number;
  offers: Offer[];
}

/** A band that has been put into the world. */
export interface PostedBand {
  /** The ids of its creatures. The first leads. */
  readonly members: readonly string[];
  /** The dungeon that is not cleared until they are beaten. */
  readonly dungeon?: string;
  readonly leader?: string;
  readonly banner?: string;
}

export interface QuestsState {
  /** By settlement. */
  readonly postings: Record<string, Postings>;
  active: Quest[];
  /** Those that were in hand in a save, and whose pack has changed since. The next command mends them. */
  readonly outdated: Quest[];
  /** Oldest first. */
  readonly ended: EndedQuest[];
  /** By contract and town, how many times it has been done. */
  readonly done: Record<string, number>;
  /** How many quests have been drawn up. */
  drawn: number;
  /** The id of the quest that the tracker shows. */
  tracked: string | null;
  /** The id of the lead that the player last chose to follow. */
  lead: string | null;
  /** By id in `quests`, the stories that fell due when their roles could not be filled. */
  readonly owed: Record<string, { readonly town: string; readonly restsUntil: number }>;
  /** By the id of its role's binding. */
  readonly bands: Record<string, PostedBand>;
}

export function firstQuestsState(): QuestsState {
  return {
    postings: {},
    active: [],
    outdated: [],
    ended: [],
    done: {},
    drawn: 0,
    tracked: null,
    lead: null,
    owed: {},
    bands: {},
  };
}

export function defOf({ content }: Game, { def }: Terms): QuestDef {
  return entry(content.quests, def);
}

/** What kind of thing fills a role, whichever quest filled it. */
export function roleOf({ content }: Game, { def }: Terms, role: string): Origin["def"] | undefined {
  return roleOrigin(content.quests, def, role)?.def;
}

/** Each role that is filled, with its kind. */
export function castOf(game: Game, terms: Terms): { name: string; role: Origin["def"]; binding: Binding }[] {
  return Object.keys(defOf(game, terms).roles).flatMap((name) => {
    const [role, binding] = [roleOf(game, terms, name), terms.roles[name]];
    return role && binding ? [{ name, role, binding }] : [];
  });
}

export function stageOf(game: Game, quest: Quest, id: string = quest.path.at(-1)!): StageDef {
  return defOf(game, quest).stages.find((stage) => stage.id === id)!;
}

export function isContract(game: Game, terms: Terms): boolean {
  return defOf(game, terms).contract !== undefined;
}

/** The main story's quests, and then the others, each in the order given. */
export function mainFirst<T extends Terms>(game: Game, quests: readonly T[]): T[] {
  return quests.toSorted((a, b) => Number(defOf(game, b).main) - Number(defOf(game, a).main));
}

/** The key in `done`. */
export function doneKey(def: string, town: string): string {
  return `${def} ${town}`;
}
