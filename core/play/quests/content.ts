/** Quests as packs write them. A contract is a quest with `contract`. */
import type { Table } from "../../math/table.ts";
import type { Outcome } from "../../society/outcome.ts";
import type { SocialPredicate } from "../../society/predicate.ts";
import type { Approach } from "../talk/attempts.ts";

/** The role of whoever a quest is done for. */
export const GIVER = "giver";
/** The role that every quest has: the town where it began. */
export const HOME_TOWN = "town";

interface SiteRole {
  /** Ids in `sites`. Empty for any. */
  readonly kinds: readonly string[];
  /** The level that it should suit. Left out, it is the party's, allowing for its size. */
  readonly level?: number;
  /** How many levels out it may be. */
  readonly leeway: number;
  /** In tiles from the town where the quest begins. */
  readonly within: number;
  /** Whether the party must know nothing of it. */
  readonly unknown: boolean;
}

export type RoleDef =
  /** An authored person, or else a resident of the town in the role `of`. */
  | {
    readonly is: "person";
    readonly id?: string;
    readonly of: string;
    /** Those preferred. */
    readonly trades: readonly string[];
    /** Whether another takes their place if they die. */
    readonly stand_in: boolean;
  }
  /** A merchant who calls at the town, and is stuck at the site in the role `at` until a stage lets them go. */
  | { readonly is: "stranded"; readonly at: string }
  /** One of the few nearest. */
  | { readonly is: "town"; readonly nearest: number }
  /** A `dungeon` is to be gone into, and a `site` only to be reached. */
  | { readonly is: "dungeon" | "site" } & SiteRole
  /** The dungeon under the town. */
  | { readonly is: "cellar"; readonly leeway: number }
  /** A group of foes that the land has placed near the town. */
  | { readonly is: "foes" }
  | {
    readonly is: "goods";
    readonly among: readonly { readonly item: string; readonly count: number; readonly name: string }[];
  }
  | { readonly is: "words"; readonly among: readonly string[] };

export interface ObjectiveDef {
  readonly text: string;
  readonly when: SocialPredicate;
  /** Whether it stays met once it has been, as reaching a place does. */
  readonly lasts: boolean;
  /** The role that the map marks while it is unmet. */
  readonly mark?: string;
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
  /** The role of some goods that are handed over. */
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
  /** A stage has one of these three. `next` follows when every objective is met. */
  readonly next?: string;
  readonly meeting?: MeetingDef;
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
  /** One is drawn. `text` is the giver's own account. */
  readonly wordings: readonly { readonly title: string; readonly text: string }[];
  /** They are filled in this order. */
  readonly roles: Readonly<Record<string, RoleDef>>;
  /** The first is where it begins. */
  readonly stages: readonly StageDef[];
  /** `fangs` are for level 1 and `xp` is per cent of a level. Both grow with the target's level and distance. */
  readonly reward: { readonly fangs: number; readonly xp: number; readonly reputation: number };
  /** A contract is offered only while this holds. Any other quest begins by itself when it does. */
  readonly when?: SocialPredicate;
  readonly contract?: ContractDef;
}

export interface QuestsContent {
  readonly quests: Table<QuestDef>;
}

/** The stages that one can lead to. */
export function exitsOf({ next, branches, deadline, meeting }: StageDef): string[] {
  return [...next ? [next] : [], ...[...branches, deadline ?? [], meeting?.choices ?? []].flat().map(({ to }) => to)];
}
