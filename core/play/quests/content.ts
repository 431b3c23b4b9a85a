/** Quests as packs write them. A contract is a quest with `contract`. */
import type { Table } from "../../math/table.ts";
import type { Outcome } from "../../society/outcome.ts";
import type { SocialPredicate } from "../../society/predicate.ts";
import type { TownSpot } from "../../society/world_question.ts";
import type { SceneDef } from "../scenes/content.ts";
import type { Approach } from "../talk/attempts.ts";

/** The role of whoever a quest is done for. */
export const GIVER = "giver";
/** The role that every quest has: the town where it began. */
export const HOME_TOWN = "town";

interface NearTown {
  /** The role of the town that it is in or near. */
  readonly of: string;
}

export interface GoodsDef {
  readonly item: string;
  readonly count: number;
  readonly name: string;
  /** No party below this is asked for it, and the quest pays as for this. */
  readonly level: number;
}

interface SiteRole extends NearTown {
  /** Ids in `sites`. Empty for any. */
  readonly kinds: readonly string[];
  /** The least and the most level that it may suit. */
  readonly levels?: readonly [number, number];
  /** Without `levels`, how far it may be from the party's level, allowing for its size. */
  readonly leeway: number;
  /** In tiles from its town. */
  readonly within: number;
  /** Whether the party must know nothing of it. */
  readonly unknown: boolean;
  /** A dungeon of no more floors than this is preferred. */
  readonly floors?: number;
}

/** Foes of the story's own, who are nowhere until the outcome `post_foes`. It has one of `spot` and `in`. */
export interface BandRole {
  readonly is: "band";
  readonly name: string;
  /** Ids in `npc_templates`. The first leads. */
  readonly foes: readonly string[];
  /** The leader's name, and what is shown as a fight with them begins. */
  readonly leader?: string;
  readonly banner?: string;
  /** Whether each surrenders to the blow that would have killed them. */
  readonly yields?: boolean;
  readonly spot?: TownSpot;
  /** The role of a dungeon, whose last guards they replace. */
  readonly in?: string;
  /** The most other groups that are left in that dungeon. */
  readonly guards?: number;
}

export type RoleDef =
  /** An authored person, or else a resident of the town in the role `of`. */
  | {
    readonly is: "person";
    readonly id?: string;
    readonly of: string;
    /** Those preferred. */
    readonly trades: readonly string[];
    /** Whether another takes their place if they die or go away. */
    readonly stand_in: boolean;
  }
  /** A merchant who calls at the town, and is stuck at the site in the role `at` until a stage lets them go. */
  | { readonly is: "stranded"; readonly at: string }
  /** One of the few nearest that have the sites which later roles want, and no other role in the quest. */
  | { readonly is: "town"; readonly nearest: number } & NearTown
  /** A `dungeon` is to be gone into, and a `site` only to be reached. */
  | { readonly is: "dungeon" | "site" } & SiteRole
  /** The dungeon under the town. */
  | { readonly is: "cellar"; readonly leeway: number } & NearTown
  /** A group of foes that the land has placed near the town. */
  | { readonly is: "foes" } & NearTown
  | BandRole
  | {
    readonly is: "goods";
    readonly among: readonly GoodsDef[];
    /** Whether to ask only for what no shop sells, and the land near the town yields in this season. */
    readonly gathered: boolean;
  }
  /** Whatever fills a role of another quest, which this one waits for. */
  | { readonly is: "same"; readonly quest: string; readonly role: string }
  | { readonly is: "words"; readonly among: readonly string[] };

/** Where to look next. It points to a person, a spot, a role or a paper, or to nothing. */
export interface LeadDef {
  readonly text: string;
  readonly when?: SocialPredicate;
  /** An authored person. The lead is open only while they are at large. */
  readonly person?: string;
  readonly spot?: TownSpot;
  readonly role?: string;
  /** One with a puzzle. The lead is open only while the party has it and can pick a row. */
  readonly paper?: string;
}

export interface ObjectiveDef {
  readonly text: string;
  readonly when: SocialPredicate;
  /** Whether it stays met once it has been, as reaching a place does. */
  readonly lasts: boolean;
  /** The role that the map marks while it is unmet. */
  readonly mark?: string;
  readonly leads: readonly LeadDef[];
}

/** Something that the party can say. */
export interface ChoiceDef {
  readonly id: string;
  readonly prompt: string;
  readonly when?: SocialPredicate;
  /** It can be tried once. On a failure they give the `rebuff`, and the stage stays. */
  readonly check?: { readonly approach: Approach; readonly dc: number; readonly rebuff: string };
  /** One is spoken. */
  readonly replies: readonly string[];
  /** The role of some goods that are handed over. It cannot be said without them. */
  readonly takes?: string;
  readonly to: string;
}

/** A talk that a stage ends in, once its objectives are met. */
export interface MeetingDef {
  readonly text: string;
  /** A person's role. */
  readonly with: string;
  /** Whether their town's board serves as well, for the first choice. */
  readonly or_board: boolean;
  readonly choices: readonly ChoiceDef[];
}

export interface StageDef {
  readonly id: string;
  /** For the journal. In a stage that fails the quest, it is the reason. */
  readonly text: string;
  /** They happen as it is first entered. */
  readonly outcomes: readonly Outcome[];
  /** Something that the party holds meanwhile. It is in no bag, and so cannot be sold or lost. */
  readonly carrying?: string;
  readonly objectives: readonly ObjectiveDef[];
  /** The first that holds is taken at once, whatever the objectives. */
  readonly branches: readonly { readonly when: SocialPredicate; readonly to: string }[];
  /** So many days, besides ample time for the quest's journey. */
  readonly deadline?: { readonly days: number; readonly to: string };
  /** A stage has one of these four. `next` follows when every objective is met. */
  readonly next?: string;
  readonly meeting?: MeetingDef;
  readonly scene?: SceneDef;
  readonly ends?: "done" | "failed";
  /** The per cent of the reward's fangs that this ending pays. */
  readonly pay: number;
}

export interface ContractDef {
  /** How often it is drawn. */
  readonly weight: number;
  /** Whether a board always has one, while its roles can be filled and the party holds none from there. */
  readonly pinned: boolean;
  /** How many times one town will have it done. */
  readonly most?: number;
}

export interface QuestDef {
  readonly id: string;
  readonly icon: string;
  /** Whether it is part of the main story, which is listed first and keeps the tracker. */
  readonly main: boolean;
  /** One is drawn. `text` is the giver's own account. */
  readonly wordings: readonly { readonly title: string; readonly text: string }[];
  /** They are filled in this order. */
  readonly roles: Readonly<Record<string, RoleDef>>;
  /** The first is where it begins. */
  readonly stages: readonly StageDef[];
  /** `fangs` are for level 1 and `xp` is per cent of a level. Both grow with the target's level and distance. */
  readonly reward: {
    readonly fangs: number;
    /** So many times the price of its goods is paid as well. */
    readonly worth: number;
    readonly xp: number;
    readonly reputation: number;
  };
  /** A contract is offered only while this holds. Any other quest begins by itself when it does. */
  readonly when?: SocialPredicate;
  readonly contract?: ContractDef;
}

export interface QuestsContent {
  readonly quests: Table<QuestDef>;
}

/** The stages that one can lead to. */
export function exitsOf({ next, branches, deadline, meeting, scene }: StageDef): string[] {
  const ways = [branches, deadline ?? [], meeting?.choices ?? [], scene?.choices ?? []].flat();
  return [...next ? [next] : [], ...ways.map(({ to }) => to)];
}

/** A role in the quest that fills it. */
export interface Origin {
  readonly quest: string;
  readonly role: string;
  readonly def: Exclude<RoleDef, { is: "same" }>;
}

const HOME_ROLE = { is: "town", of: HOME_TOWN, nearest: 1 } as const;

/** Follows `same` back. Nothing, if that leads nowhere or round in a ring, as it does in no pack that has loaded. */
export function roleOrigin(quests: Table<QuestDef>, quest: string, role: string): Origin | undefined {
  for (let left = quests.size; left > 0; left--) {
    const def = role === HOME_TOWN ? HOME_ROLE : quests.get(quest)?.roles[role];
    if (def?.is !== "same") return def && { quest, role, def };
    ({ quest, role } = def);
  }
  return undefined;
}
