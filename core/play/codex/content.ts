import type { Table } from "../../math/table.ts";
import type { SocialPredicate } from "../../society/predicate.ts";

export interface AchievementDef {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  /** The heading that it is listed under. */
  readonly group: string;
  /** What it takes, in words. */
  readonly text: string;
  /** To follow the hero's name. No rule reads it. */
  readonly title: string;
  readonly when: SocialPredicate;
}

/** A page of the rules reference, on a rule that no entry of a pack describes by itself. */
export interface RuleDef {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly text: string;
  /** Words that it explains wherever rules text has them, each by the first of its paragraphs to use the word. */
  readonly terms: readonly string[];
}

export interface CodexContent {
  readonly achievements: Table<AchievementDef>;
  readonly rules: Table<RuleDef>;
}
