import type { Dice } from "../../math/dice.ts";
import { type Ability, abilityModifier } from "../abilities.ts";
import { type Edge, type LabelledDice, modeOf, type Test } from "../d20.ts";
import type { DamageType } from "../damage_types.ts";
import { type Sheet, sheetOf } from "../sheet.ts";
import { tally, type Term } from "../tally.ts";
import type { Growing } from "./growth.ts";
import { influencesOn, type Sourced, traitsOf } from "./influences.ts";
import { holds, type Moment, type Predicate } from "./predicate.ts";

export const TESTS = ["attack", "initiative", "death_save", "save", "check"] as const;
export const STATS = [
  ...TESTS,
  "damage",
  "ac",
  "speed_ft",
  "crit_range",
  "healing",
  "attacks",
  "power_dc",
  "damage_taken",
  "attacks_against",
] as const;
export const ROLLS = [...TESTS, "attacks_against"] as const;
export const DEFENCES = ["immune", "weak", "resistant"] as const;
export const FLAGS = [
  "no_actions",
  "no_bonus_action",
  "no_reactions",
  "no_movement",
  "helpless",
  "unseen",
  "elusive",
  "sure_footed",
  "immovable",
  "half_speed",
  "evasion",
  "no_craft",
] as const;

export type TestKind = typeof TESTS[number];
export type Stat = typeof STATS[number];
export type RollKind = typeof ROLLS[number];
export type Defence = typeof DEFENCES[number];
export type Flag = typeof FLAGS[number];

/** A number, or the name of one of the owner's. An ability stands for its modifier, as does the primary one. */
export type Amount = number | Ability | "primary" | "proficiency" | "level";

/** A standing change to a number or a roll, for as long as `when` holds. A flag always holds. */
export type Modifier =
  & { readonly when?: Predicate }
  & (
    | { readonly type: "bonus"; readonly to: Stat; readonly amount: Amount }
    | { readonly type: "bonus_die"; readonly to: TestKind; readonly dice: Dice }
    | { readonly type: "advantage" | "disadvantage"; readonly on: RollKind }
    /** `critical_damage` is rolled on a critical hit alone, and is not doubled. */
    | { readonly type: "extra_damage" | "critical_damage" } & Growing
    | { readonly type: Defence; readonly to: readonly DamageType[] }
    | { readonly type: "condition_immunity"; readonly to: readonly string[] }
    | { readonly type: "flag"; readonly flag: Flag }
  );

export function valueOf(amount: Amount, sheet: Sheet): number {
  if (typeof amount === "number") return amount;
  if (amount === "proficiency" || amount === "level") return sheet[amount];
  return abilityModifier(sheet.scores[amount === "primary" ? sheet.primary : amount]);
}

/** A modifier, with the name and the source of the influence that it is part of. */
interface Labelled {
  readonly modifier: Modifier;
  readonly label: string;
  readonly source: string | undefined;
}

type Topic = Stat | RollKind | "other";

/** By list of traits. One attack asks about a dozen topics, and most creatures have nothing on most of them. */
const indexes = new WeakMap<object, ReadonlyMap<Topic, readonly Labelled[]>>();

function topicOf(modifier: Modifier): Topic {
  if (modifier.type === "bonus" || modifier.type === "bonus_die") return modifier.to;
  return modifier.type === "advantage" || modifier.type === "disadvantage" ? modifier.on : "other";
}

function labelled(influences: readonly Sourced[]): Labelled[] {
  return influences.flatMap(({ name, modifiers, source }) =>
    modifiers.map((modifier) => ({ modifier, label: name, source }))
  );
}

function modifiersOn(moment: Moment, topic: Topic): readonly Labelled[] | undefined {
  const influences = moment.influences ??= influencesOn(moment.scene, moment.self);
  if (influences.length === 0) return undefined;
  const known = indexes.get(influences);
  if (known) return known.get(topic);
  const traits = traitsOf(moment.scene.content, moment.self);
  let index = indexes.get(traits);
  if (!index) indexes.set(traits, index = Map.groupBy(labelled(traits), ({ modifier }) => topicOf(modifier)));
  // Auras come after the traits. They change with every step, so they are not indexed.
  const auras = influences.slice(traits.length);
  const isOnTopic = (modifier: Modifier) => topicOf(modifier) === topic;
  if (!auras.some(({ modifiers }) => modifiers.some(isOnTopic))) return index.get(topic);
  return [...index.get(topic) ?? [], ...labelled(auras).filter(({ modifier }) => isOnTopic(modifier))];
}

/**
 * Gathers what `pick` makes of each modifier on `moment.self` whose condition holds. The topic is the number or roll
 * that the modifiers change. Left out, they are those that name none: extra dice, defences and flags.
 */
export function gather<T>(
  moment: Moment,
  pick: (modifier: Modifier, label: string) => T | undefined,
  topic: Topic = "other",
): T[] {
  const found: T[] = [];
  const listed = modifiersOn(moment, topic);
  if (!listed) return found;
  for (const { modifier, label, source } of listed) {
    const picked = pick(modifier, label);
    if (picked !== undefined && holds(modifier.when, moment, source)) found.push(picked);
  }
  return found;
}

export function bonuses(moment: Moment, stat: Stat): Term[] {
  return gather(
    moment,
    (modifier, label) =>
      modifier.type === "bonus"
        ? { label, value: valueOf(modifier.amount, sheetOf(moment.scene.content, moment.self.build)) }
        : undefined,
    stat,
  );
}

export function boonsTo(moment: Moment, test: TestKind): LabelledDice[] {
  return gather(
    moment,
    (modifier, label) => modifier.type === "bonus_die" ? { label, ...modifier.dice } : undefined,
    test,
  );
}

export function edgeOn(moment: Moment, roll: RollKind): Edge {
  const reasons = (type: "advantage" | "disadvantage") =>
    gather(moment, (modifier, label) => modifier.type === type ? label : undefined, roll);
  return { advantage: reasons("advantage"), disadvantage: reasons("disadvantage") };
}

/** A d20 roll with its own terms and every modifier that applies. */
export function testOf(moment: Moment, kind: TestKind, terms: readonly Term[]): Test {
  const edge = edgeOn(moment, kind);
  return { bonus: tally(terms, bonuses(moment, kind)), boons: boonsTo(moment, kind), edge, mode: modeOf(edge) };
}
