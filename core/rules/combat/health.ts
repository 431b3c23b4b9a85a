import type { Dice, Roller } from "../../math/dice.ts";
import { type Creature, isAlive } from "../creature.ts";
import { type LabelledDice, throwDice, type ThrownDice, totalOf } from "../d20.ts";
import type { RolledAmount } from "../events.ts";
import type { Scene } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { type Tally, tally } from "../tally.ts";

/** Damage or healing, which is never less than 0. */
export function amountOf(dice: readonly ThrownDice[], bonus: Tally): RolledAmount {
  return { dice, bonus, total: Math.max(0, totalOf(dice) + bonus.total) };
}

export function rollAmount(roll: Roller, pool: readonly LabelledDice[], bonus: Tally): RolledAmount {
  return amountOf(throwDice(roll, pool), bonus);
}

/** Dice whose bonus goes under the same label. */
export function rollLabelled(roll: Roller, label: string, dice: Dice): RolledAmount {
  return rollAmount(roll, [{ label, ...dice }], tally([{ label, value: dice.bonus }]));
}

/** Any healing raises the fallen and clears their death saves. It does nothing for the dead. */
export function heal(scene: Scene, target: Creature, rolled: RolledAmount): void {
  if (!isAlive(target)) return;
  const amount = Math.min(rolled.total, sheetOf(scene.content, target.build).maxHp - target.hp);
  target.hp += amount;
  if (target.hp > 0) target.life = { state: "up" };
  scene.emit({ type: "healed", who: target.id, amount, rolled, hp: target.hp });
}
