/** What a pack says of its companions. */
import type { Table } from "../../math/table.ts";
import type { Colours } from "../../rules/character/character.ts";
import type { Outcome } from "../../society/outcome.ts";
import type { SocialPredicate } from "../../society/predicate.ts";

/** `trust` comes of time spent in the party. */
export const MILESTONES = ["joining", "trust", "death"] as const;

export type Milestone = typeof MILESTONES[number];

export interface CompanionDef {
  readonly id: string;
  readonly name: string;
  readonly species: string;
  readonly class: string;
  readonly subclass: string;
  readonly background: string;
  readonly colours: Colours;
  readonly description: string;
  readonly milestones: readonly { readonly on: Milestone; readonly outcomes: readonly Outcome[] }[];
}

/** `story` needs no occasion but its `when`, and `asked` is what they have on their mind. */
export const REMARK_TRIGGERS = [
  "joined",
  "left",
  "returned",
  "fight",
  "victory",
  "friend_down",
  "friend_dead",
  "town",
  "dungeon",
  "night",
  "weather",
  "camp",
  "crime",
  "story",
  "asked",
] as const;

export type RemarkTrigger = typeof REMARK_TRIGGERS[number];

/** What a companion's words may hold in braces. */
export const REMARK_SLOTS: readonly string[] = ["hero", "town"];

/** Things that one companion may say on one kind of occasion, in the order that they are said. */
export interface RemarkDef {
  readonly id: string;
  readonly companion: string;
  readonly trigger: RemarkTrigger;
  readonly when?: SocialPredicate;
  readonly lines: readonly string[];
}

/** An exchange on the road or in camp, for which all who speak must be in the party. */
export interface BanterDef {
  readonly id: string;
  readonly when?: SocialPredicate;
  readonly lines: readonly { readonly companion: string; readonly text: string }[];
}

export interface CompanionsContent {
  readonly companions: Table<CompanionDef>;
  readonly remarks: Table<RemarkDef>;
  readonly banter: Table<BanterDef>;
}
