import type { Dice } from "../../math/dice.ts";
import { type Ability, abilityModifier } from "../abilities.ts";
import { type Edge, type LabelledDice, modeOf, type Test } from "../d20.ts";
import type { DamageType } from "../damage_types.ts";
import { type Sheet, sheetOf } from "../sheet.ts";
import { tally, type Term } from "../tally.ts";
import type { Growing } from "./growth.ts";
import { layersOn } from "./influences.ts";
import type { Topic } from "./layer.ts";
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

/**
 * Gathers what `pick` makes of each modifier on `moment.self` whose condition holds. The topic is the number or roll
 * that the modifiers change. Left out, they are those that name none: extra dice and defences.
 */
export function gather<T>(
  moment: Moment,
  pick: (modifier: Modifier, label: string) => T | undefined,
  topic: Topic = "other",
): T[] {
  const found: T[] = [];
  for (const layer of moment.layers ??= layersOn(moment.scene, moment.self)) {
    const listed = layer.modifiers.get(topic);
    if (!listed) continue;
    for (const { modifier, label, source } of listed) {
      const picked = pick(modifier, label);
      if (picked !== undefined && holds(modifier.when, moment, source)) found.push(picked);
    }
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
