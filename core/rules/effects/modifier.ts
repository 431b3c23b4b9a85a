import type { Dice } from "../../math/dice.ts";
import { type Ability, abilityModifier } from "../abilities.ts";
import type { Edge } from "../d20.ts";
import { type Sheet, sheetOf } from "../sheet.ts";
import type { Term } from "../tally.ts";
import { holds, type Moment, type Predicate } from "./predicate.ts";

export const STATS = ["attack", "damage", "ac", "speed_ft", "initiative", "crit_range", "healing"] as const;
export const ROLLS = ["attack", "attacks_against", "initiative", "death_save"] as const;

export type Stat = typeof STATS[number];
export type RollKind = typeof ROLLS[number];

/** A number, or the name of one of the owner's: an ability stands for its modifier. */
export type Amount = number | Ability | "proficiency";

/** A standing change to a number or a roll, for as long as `when` holds. */
export type Modifier =
  & { readonly when?: Predicate }
  & (
    | { readonly type: "bonus"; readonly to: Stat; readonly amount: Amount }
    | { readonly type: "advantage" | "disadvantage"; readonly on: RollKind }
    | { readonly type: "extra_damage"; readonly dice: Dice }
  );

function valueOf(amount: Amount, sheet: Sheet): number {
  if (typeof amount === "number") return amount;
  return amount === "proficiency" ? sheet.proficiency : abilityModifier(sheet.scores[amount]);
}

/** Gathers what `pick` makes of each modifier of `moment.self` whose condition holds. */
export function gather<T>(moment: Moment, pick: (modifier: Modifier, label: string) => T | undefined): T[] {
  const found: T[] = [];
  for (const trait of sheetOf(moment.scene.content, moment.self.build).traits) {
    for (const modifier of trait.modifiers) {
      const picked = pick(modifier, trait.name);
      if (picked !== undefined && holds(modifier.when, moment)) found.push(picked);
    }
  }
  return found;
}

export function bonuses(moment: Moment, stat: Stat): Term[] {
  const sheet = sheetOf(moment.scene.content, moment.self.build);
  return gather(
    moment,
    (modifier, label) =>
      modifier.type === "bonus" && modifier.to === stat ? { label, value: valueOf(modifier.amount, sheet) } : undefined,
  );
}

export function edgeOn(moment: Moment, roll: RollKind): Edge {
  const reasons = (type: "advantage" | "disadvantage") =>
    gather(moment, (modifier, label) => modifier.type === type && modifier.on === roll ? label : undefined);
  return { advantage: reasons("advantage"), disadvantage: reasons("disadvantage") };
}
