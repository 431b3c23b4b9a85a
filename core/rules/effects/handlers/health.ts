import type { Dice } from "../../../math/dice.ts";
import { adjustDamage, dealDamage, explainSteps } from "../../combat/damage.ts";
import { stabilise } from "../../combat/dying.ts";
import { amountOf, heal, rollAmount } from "../../combat/health.ts";
import { type Creature, isUp, whyDown } from "../../creature.ts";
import type { RolledAmount } from "../../events.ts";
import { refuse } from "../../refusal.ts";
import { sheetOf } from "../../sheet.ts";
import { type Tally, tally } from "../../tally.ts";
import { capitalised, span } from "../../words.ts";
import { valueTo } from "../casting.ts";
import type { Casting, Effect, Handlers, Rolled } from "../effect.ts";
import { describeGrowing, diceAt } from "../growth.ts";
import { itemiseAmount } from "../itemise.ts";
import { bonuses, valueOf } from "../modifier.ts";
import { describeAmount, type Wording } from "../wording.ts";

/** Putting a creature back on its feet is worth this share of its health, over what is healed. */
const RAISING_WORTH = 0.8;
const TEMP_HP_WORTH = 0.5;
const MP_WORTH = 1;

type RolledEffect = Effect & Rolled;

function bonusOf(effect: RolledEffect, { scene, self, by, name, direct }: Casting, target?: Creature): Tally {
  const { dice, bonus = 0 } = effect;
  const sheet = sheetOf(scene.content, by.build);
  const label = typeof bonus === "number" ? name : bonus === "primary" ? sheet.primary : capitalised(bonus);
  const terms = [{ label: name, value: dice.bonus }, { label, value: valueOf(bonus, sheet) }];
  if (effect.type === "heal") terms.push(...bonuses({ scene, self }, "healing"));
  if (effect.type === "damage" && direct) {
    terms.push(...bonuses({ scene, self, target, damageType: effect.damage_type }, "damage"));
  }
  return tally(terms);
}

function diceOf(effect: RolledEffect, { scene, by }: Casting): Dice {
  return diceAt(effect, sheetOf(scene.content, by.build).level);
}

function roll(effect: RolledEffect, casting: Casting): RolledAmount {
  const dice = diceOf(effect, casting);
  const count = dice.count * (effect.type === "damage" && casting.critical ? 2 : 1);
  return rollAmount(casting.scene.roll, [{ ...dice, count, label: casting.name }], bonusOf(effect, casting));
}

function rangeOf(effect: RolledEffect, casting: Casting, target?: Creature): [number, number] {
  const { count, sides } = diceOf(effect, casting);
  const { total } = bonusOf(effect, casting, target);
  return [Math.max(0, count + total), Math.max(0, count * sides + total)];
}

function meanOf(effect: RolledEffect, casting: Casting, target?: Creature): number {
  const [least, most] = rangeOf(effect, casting, target);
  return (least + most) / 2;
}

function itemised(effect: RolledEffect, casting: Casting, target?: Creature): string {
  return itemiseAmount(
    [{ ...diceOf(effect, casting), label: casting.name }],
    bonusOf(effect, casting, target),
    casting.name,
  );
}

function diceText({ dice, bonus = 0, grows_every }: Rolled, content: Wording, of = ""): string {
  const flat = typeof bonus === "number" ? bonus : 0;
  const noun = typeof bonus === "number" ? of : describeAmount(bonus, content) + of;
  return describeGrowing({ dice: { ...dice, bonus: dice.bonus + flat }, grows_every }, content.level, noun);
}

function lack({ scene }: Casting, target: Creature, of: "hp" | "mp"): number {
  return sheetOf(scene.content, target.build)[of === "hp" ? "maxHp" : "maxMp"] - target[of];
}

function changeMp(effect: RolledEffect, casting: Casting, targets: readonly Creature[], sign: number): void {
  const rolled = roll(effect, casting);
  for (const target of targets) {
    const amount = sign * Math.min(rolled.total, sign > 0 ? lack(casting, target, "mp") : target.mp);
    target.mp += amount;
    casting.scene.emit({ type: "mp_changed", who: target.id, amount, rolled });
  }
}

export const HEALTH_HANDLERS: Handlers<"damage" | "heal" | "temp_hp" | "restore_mp" | "drain_mp" | "stabilise"> = {
  damage: {
    apply(effect, casting, targets) {
      const { scene, by, critical } = casting;
      const { dice } = roll(effect, casting);
      // The dice are shared, but a bonus may hang on the target. All are worked out before anyone falls.
      const amounts = targets.map((target) => amountOf(dice, bonusOf(effect, casting, target)));
      targets.forEach((target, i) => {
        const halved = casting.halved?.includes(target);
        dealDamage(scene, target, { rolled: amounts[i]!, type: effect.damage_type, by, critical, halved });
      });
    },
    worth(effect, casting, target) {
      const { amount } = adjustDamage(casting.scene, target, meanOf(effect, casting, target), effect.damage_type);
      return valueTo(casting, target, -(isUp(target) ? Math.min(amount, target.hp + target.tempHp) : amount));
    },
    describe: (effect, content) => diceText(effect, content, ` ${effect.damage_type}`),
    forecast(effect, casting, target) {
      const adjusted = (amount: number) => adjustDamage(casting.scene, target, amount, effect.damage_type);
      const [least, most] = rangeOf(effect, casting, target);
      const reasons = [
        `Damage: ${itemised(effect, casting, target)}`,
        ...explainSteps(most, adjusted(most).steps, effect.damage_type),
      ];
      return [{ text: `${span(adjusted(least).amount, adjusted(most).amount)} ${effect.damage_type}`, reasons }];
    },
  },
  heal: {
    peaceful: true,
    apply(effect, casting, targets) {
      const rolled = roll(effect, casting);
      for (const target of targets) heal(casting.scene, target, rolled);
    },
    worth(effect, casting, target) {
      const missing = lack(casting, target, "hp");
      const raising = isUp(target) ? 0 : RAISING_WORTH * missing;
      return valueTo(casting, target, Math.min(missing, meanOf(effect, casting)) + raising);
    },
    describe: (effect, content) => `heal ${diceText(effect, content)}`,
    forecast: (
      effect,
      casting,
    ) => [{ text: `heal ${span(...rangeOf(effect, casting))}`, reasons: [`Healing: ${itemised(effect, casting)}`] }],
    futile: (_, casting, target) => lack(casting, target, "hp") > 0 ? undefined : refuse(`${target.name} is unhurt.`),
  },
  temp_hp: {
    apply(effect, casting, targets) {
      const rolled = roll(effect, casting);
      for (const target of targets.filter(isUp)) {
        // They do not add up: the larger pool stays.
        target.tempHp = Math.max(target.tempHp, rolled.total);
        casting.scene.emit({ type: "shielded", who: target.id, amount: target.tempHp, rolled });
      }
    },
    worth: (effect, casting, target) =>
      isUp(target) ? valueTo(casting, target, TEMP_HP_WORTH * Math.max(0, meanOf(effect, casting) - target.tempHp)) : 0,
    describe: (effect, content) => diceText(effect, content, " temporary HP"),
    futile: (_effect, _casting, target) => whyDown(target),
  },
  restore_mp: {
    peaceful: true,
    apply: (effect, casting, targets) => changeMp(effect, casting, targets, 1),
    worth: (effect, casting, target) =>
      valueTo(casting, target, MP_WORTH * Math.min(lack(casting, target, "mp"), meanOf(effect, casting))),
    describe: (effect, content) => `restore ${diceText(effect, content, " MP")}`,
    futile: (_, casting, target) =>
      lack(casting, target, "mp") > 0 ? undefined : refuse(`${target.name} is not short of MP.`),
  },
  drain_mp: {
    apply: (effect, casting, targets) => changeMp(effect, casting, targets, -1),
    worth: (effect, casting, target) =>
      valueTo(casting, target, -MP_WORTH * Math.min(target.mp, meanOf(effect, casting))),
    describe: (effect, content) => `drain ${diceText(effect, content, " MP")}`,
  },
  stabilise: {
    apply: (_, { scene }, targets) => targets.forEach((target) => stabilise(scene, target)),
    worth: (_, casting, target) =>
      target.life.state === "dying" ? valueTo(casting, target, 1 + 2 * target.life.failures) : 0,
    describe: () => "stop the dying",
    futile: (_effect, _casting, { life, name }) => life.state === "dying" ? undefined : refuse(`${name} is not dying.`),
  },
};
