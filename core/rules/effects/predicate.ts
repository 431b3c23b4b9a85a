import type { Creature } from "../creature.ts";
import type { RollMode } from "../d20.ts";
import type { Training } from "../items/item.ts";
import type { Scene } from "../scene.ts";
import { type Attack, type AttackTag, sheetOf } from "../sheet.ts";

export type Who = "self" | "target";

/** A question about the moment, as data. */
export type Predicate =
  | { readonly test: "all" | "any"; readonly of: readonly Predicate[] }
  | { readonly test: "not"; readonly of: Predicate }
  | { readonly test: "hp_below"; readonly who: Who; readonly percent: number }
  | { readonly test: "unhurt"; readonly who: Who }
  | { readonly test: "attack_is"; readonly tag: AttackTag }
  | { readonly test: "has_advantage" }
  | { readonly test: "unarmoured" }
  | { readonly test: "wearing"; readonly training: Training }
  | { readonly test: "first_round" };

/** The moment that a predicate asks about. A question about a part that is absent is answered no. */
export interface Moment {
  readonly scene: Pick<Scene, "content" | "fight">;
  /** Whoever owns the rule that is asking. */
  readonly self: Creature;
  /** The other party to the attack. */
  readonly target?: Creature;
  readonly attack?: Attack;
  readonly mode?: RollMode;
}

function healthPercent({ scene }: Moment, creature: Creature): number {
  return 100 * creature.hp / sheetOf(scene.content, creature.build).maxHp;
}

export function holds(predicate: Predicate | undefined, moment: Moment): boolean {
  if (!predicate) return true;
  const { scene, self } = moment;
  switch (predicate.test) {
    case "all":
      return predicate.of.every((part) => holds(part, moment));
    case "any":
      return predicate.of.some((part) => holds(part, moment));
    case "not":
      return !holds(predicate.of, moment);
    case "hp_below": {
      const subject = moment[predicate.who];
      return subject !== undefined && healthPercent(moment, subject) < predicate.percent;
    }
    case "unhurt": {
      const subject = moment[predicate.who];
      return subject !== undefined && healthPercent(moment, subject) >= 100;
    }
    case "attack_is":
      return moment.attack?.tags.includes(predicate.tag) ?? false;
    case "has_advantage":
      return moment.mode === "advantage";
    case "unarmoured":
      return sheetOf(scene.content, self.build).wearing.every((worn) => worn === "shields");
    case "wearing":
      return sheetOf(scene.content, self.build).wearing.includes(predicate.training);
    case "first_round":
      return scene.fight?.round === 1;
  }
}
