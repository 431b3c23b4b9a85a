import { type Dice, rollEach, type Roller, sum } from "../../math/dice.ts";
import { type Creature, isUp } from "../creature.ts";
import type { DamageType } from "../damage_types.ts";
import type { RolledAmount } from "../events.ts";
import type { Scene } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import type { Tally } from "../tally.ts";
import { fall, kill, woundTheFallen } from "./dying.ts";

export interface LabelledDice extends Pick<Dice, "count" | "sides"> {
  readonly label: string;
}

/** Rolls damage or healing, which is never less than 0. A critical hit rolls twice the dice and adds the bonus once. */
export function rollAmount(roll: Roller, pool: readonly LabelledDice[], bonus: Tally, critical = false): RolledAmount {
  const dice = pool.map(({ label, count, sides }) => ({
    label,
    sides,
    faces: rollEach(roll, critical ? 2 * count : count, sides),
  }));
  return { dice, bonus, total: Math.max(0, sum(dice.map(({ faces }) => sum(faces))) + bonus.total) };
}

export function dealDamage(
  scene: Scene,
  target: Creature,
  rolled: RolledAmount,
  damageType: DamageType,
  critical: boolean,
): void {
  const amount = rolled.total;
  const excess = amount - target.hp;
  target.hp = Math.max(0, -excess);
  scene.emit({ type: "damaged", who: target.id, amount, damageType, rolled, hp: target.hp });
  if (amount === 0 || target.hp > 0) return;
  if (excess >= sheetOf(scene.content, target.build).maxHp) kill(scene, target);
  else if (isUp(target)) fall(scene, target);
  else woundTheFallen(scene, target, critical);
}

/** Any healing raises the fallen and clears their death saves. It does nothing for the dead. */
export function heal(scene: Scene, target: Creature, rolled: RolledAmount): void {
  if (target.life.state === "dead") return;
  const amount = Math.min(rolled.total, sheetOf(scene.content, target.build).maxHp - target.hp);
  target.hp += amount;
  if (target.hp > 0) target.life = { state: "up" };
  scene.emit({ type: "healed", who: target.id, amount, rolled, hp: target.hp });
}
