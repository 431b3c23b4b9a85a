import type { Table } from "../../math/table.ts";
import { isCommonplace } from "../../society/knowledge/catalogue.ts";
import type { SocialPredicate } from "../../society/predicate.ts";
import type { Content } from "../content.ts";

/** When the hero may have a thought, with the slots that it may hold besides `town`. `other` is someone, as they are known. */
export const TRIGGERS = {
  /** A first time in a building. `about` is its purpose, or `town` for a settlement. */
  enter_location: ["place"],
  /** Back in one after a while away. */
  return_visit: ["place"],
  /** Someone has come near. `about` is the person, or their trade. */
  observe_npc: ["other"],
  /** `about` is `voice` for someone unseen, `murmur` or `tongue`. */
  hear_sound: [],
  /** `about` is the person, or `tell`, `abroad`, `astray` or `forgery`. */
  observe_anomaly: ["other"],
  /** `about` is the person, or their trade. */
  post_conversation: ["other"],
  /** The party has learnt something. `about` is the fact's entry, or its role. */
  discover_evidence: [],
  /** Two people are seen talking. `about` is one who speaks, or their trade. */
  witness_interaction: ["other"],
  /** While waiting. `about` is the purpose of the building, or `town`, `wilds` or `underground`. */
  time_idle: [],
} as const;

export type Trigger = keyof typeof TRIGGERS;

/** Thoughts that share their tags. */
export interface MonologueDef {
  readonly id: string;
  /** Only a hero of this origin thinks them. */
  readonly origin: string;
  readonly trigger: Trigger;
  readonly about?: string;
  /** Its `speaker` is the person being thought about. */
  readonly when?: SocialPredicate;
  readonly once: boolean;
  /** One is thought. */
  readonly lines: readonly string[];
}

export interface SensesContent {
  readonly monologue: Table<MonologueDef>;
}

/** All that a group's `about` can be, by its trigger. */
export function subjectsOfThought(content: Content): Record<Trigger, readonly string[]> {
  const places = ["town", ...[...content.buildings.values()].map(({ purpose }) => purpose)];
  const people = [...content.people.keys(), ...content.trades.keys()];
  const lessons = [...content.facts.values()].filter((def) => !isCommonplace(def));
  return {
    enter_location: places,
    return_visit: places,
    observe_npc: people,
    hear_sound: ["voice", "murmur", "tongue"],
    observe_anomaly: ["tell", "abroad", "astray", "forgery", ...content.people.keys()],
    post_conversation: people,
    discover_evidence: lessons.flatMap(({ id, role = id }) => [id, role]),
    witness_interaction: people,
    time_idle: [...places, "wilds", "underground"],
  };
}
