/** Skill checks in a talk: how hard someone is to move, and who in the party tries. */
import { checkName, rollCheck } from "../../rules/checks.ts";
import type { RollMode } from "../../rules/d20.ts";
import { explainTest } from "../../rules/effects/itemise.ts";
import type { Skill } from "../../rules/skills.ts";
import { type Tally, tally, type Term } from "../../rules/tally.ts";
import { capitalised } from "../../rules/words.ts";
import { type Mood, moodOf } from "../../society/people/minds.ts";
import type { Access, Motivation, Person, Temper, Trust } from "../../society/people/person.ts";
import { withKnack } from "../party/knacks.ts";
import { bestFor } from "../party/trials.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { accessOf, trustOf } from "../townsfolk/trust.ts";
import type { Sitting } from "./topic.ts";

/** The skill that each approach takes, and the one that someone resists it with. */
const APPROACHES = {
  charm: { skill: "persuasion", against: "insight" },
  convince: { skill: "persuasion", against: "insight" },
  bribe: { skill: "persuasion", against: "insight" },
  deceive: { skill: "deception", against: "insight" },
  press: { skill: "intimidation", against: "intimidation" },
  read: { skill: "insight", against: "deception" },
} as const satisfies Record<string, { skill: Skill; against: Skill }>;

export type Approach = keyof typeof APPROACHES;

/** What something about a person adds to the DC of each approach. */
type Leanings<Key extends string> = Readonly<Partial<Record<Key, Partial<Record<Approach, number>>>>>;

const BY_TEMPER: Leanings<Temper> = {
  talkative: { charm: -2, read: -2, press: -1 },
  close: { charm: 2, read: 3, press: 2 },
  lawful: { bribe: 5, deceive: 1 },
  greedy: { bribe: -5 },
  timid: { press: -4 },
  bold: { press: 4 },
  kind: { charm: -2, deceive: -1 },
  sour: { charm: 3 },
  nosy: { convince: -2, deceive: 2 },
  dreamy: { convince: -2, deceive: -3 },
};
const BY_MOTIVATION: Leanings<Motivation> = {
  handler: { read: 4, press: 4, deceive: 2, bribe: 2 },
  witness: { press: -2 },
  turncoat: { press: -4, bribe: -2 },
  operator: { charm: 2, bribe: -3 },
  skeptic: { charm: 2 },
};
const BY_MOOD: Leanings<Mood> = {
  friendly: { charm: -2, convince: -1, deceive: -1 },
  amused: { charm: -2, press: 1 },
  guarded: { charm: 2, convince: 1, deceive: 2, read: 1 },
  anxious: { charm: 1, press: -2, read: -2 },
  hostile: { charm: 5, convince: 5, deceive: 5, bribe: 3 },
  distracted: { charm: 1, deceive: -2 },
  resigned: { press: -1, bribe: -1 },
};
const BY_ACCESS: Leanings<Access> = {
  insider: { charm: -2, convince: -2, deceive: -2 },
  peer: { charm: -2, convince: -1 },
  authority: { press: -3, convince: -2 },
};
const BY_TRUST: Leanings<Trust> = { real: { convince: -2, deceive: -2 }, secret: { convince: -4, deceive: -4 } };
const ACCESS_WORDS: Partial<Record<Access, string>> = {
  insider: "One of their own",
  peer: "Their equal",
  authority: "Your authority",
};
const BY_TIER: Readonly<Record<Person["tier"], number>> = { 1: 2, 2: 1, 3: 0 };
const TRAINED = 2;
const WELL_READ = -2;
const SILVER_TONGUE = -5;

/** The id of the topic that reads someone. Having done so helps with everything else. */
export const READING = "read";

export interface Attempt {
  readonly approach: Approach;
  readonly base: number;
  /** The most that the DC can come to. */
  readonly ceiling?: number;
  /** What else bears on this one. */
  readonly terms?: readonly Term[];
  /** What a skeptic's doubts add. It is part of their nature, and so is not named until they have been read. */
  readonly scepticism?: number;
  /** What is risked, in words for the player. */
  readonly stake?: string;
}

export interface CheckView {
  /** Such as "Persuasion". */
  readonly skill: string;
  /** The name of the member who would roll. */
  readonly by: string;
  readonly dc: Tally;
  /** From 0 to 1. */
  readonly chance: number;
  readonly mode: RollMode;
  /** The arithmetic of the roll, and what is at stake. */
  readonly reasons: readonly string[];
}

function dcOf(
  { game, person, past }: Sitting,
  { approach, base, ceiling = Infinity, terms = [], scepticism = 0 }: Attempt,
): Tally {
  const { against } = APPROACHES[approach];
  const leaning = <Key extends string>(table: Leanings<Key>, key: Key, label = capitalised(key)) => ({
    label,
    value: table[key]?.[approach] ?? 0,
  });
  const access = accessOf(game, person);
  const isTold = approach === "convince" || approach === "deceive";
  const nature = tally(person.personality.map((one) => leaning(BY_TEMPER, one)), [
    leaning(BY_MOTIVATION, person.motivation),
    { label: "Skeptic", value: scepticism },
  ]);
  const shown = past.tried[READING] ? nature.terms : [{ label: "Something about them", value: nature.total }];
  const dc = tally([{ label: "Base", value: base }], terms, shown, [
    leaning(BY_MOOD, moodOf(game, person)),
    leaning(BY_ACCESS, access, ACCESS_WORDS[access]),
    leaning(BY_TRUST, trustOf(game, person), "They trust you"),
    { label: `Trained in ${checkName(against)}`, value: person.skills.includes(against) ? TRAINED : 0 },
    { label: "Used to strangers", value: BY_TIER[person.tier] },
    { label: "You have their measure", value: past.tried[READING] ? WELL_READ : 0 },
    { label: "Silver tongue", value: isTold && withKnack(game, "silver_tongue") ? SILVER_TONGUE : 0 },
  ]);
  return tally(dc.terms, [{ label: `Never above ${ceiling}`, value: Math.min(0, ceiling - dc.total) }]);
}

export function checkView(sitting: Sitting, attempt: Attempt): CheckView {
  const { skill } = APPROACHES[attempt.approach];
  const dc = dcOf(sitting, attempt);
  const { member, test, chance } = bestFor(sitting.game, { what: skill, dc: dc.total });
  const reasons = [...explainTest(test, `DC ${dc.total}`), ...attempt.stake ? [attempt.stake] : []];
  return { skill: checkName(skill), by: member.name, dc, chance, mode: test.mode, reasons };
}

/** Returns whether it succeeded, and the words for that. */
export function rollAttempt(sitting: Sitting, attempt: Attempt): { passed: boolean; text: string } {
  const { game } = sitting;
  const { skill } = APPROACHES[attempt.approach];
  const dc = dcOf(sitting, attempt).total;
  const { member } = bestFor(game, { what: skill, dc });
  const passed = rollCheck(sceneOf(game), member, skill, dc);
  return { passed, text: `${member.name}'s ${checkName(skill)} ${passed ? "succeeds" : "fails"} against DC ${dc}.` };
}
