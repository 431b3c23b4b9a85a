/** Harm that comes of exploring rather than fighting. It never takes a last hit point. */
import type { Dice } from "../../math/dice.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { rollLabelled } from "../../rules/combat/health.ts";
import type { Creature } from "../../rules/creature.ts";
import type { DamageType } from "../../rules/damage_types.ts";
import type { Scene } from "../../rules/scene.ts";

export interface Mishap {
  /** What did it, for the log. */
  readonly label: string;
  readonly dice: Dice;
  readonly type: DamageType;
  /** The victim has saved for half. */
  readonly halved?: boolean;
}

export function hurt(scene: Scene, victim: Creature, { label, dice, type, halved }: Mishap): void {
  const rolled = rollLabelled(scene.roll, label, dice);
  dealDamage(scene, victim, { rolled, type, halved, by: victim, sparing: true });
}
