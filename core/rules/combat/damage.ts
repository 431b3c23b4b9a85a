import { signed } from "../../math/dice.ts";
import { testConcentration } from "../conditions/concentration.ts";
import { areFoes, type Creature, isAlive, isUp } from "../creature.ts";
import type { DamageType } from "../damage_types.ts";
import { bonuses, type Defence, DEFENCES, gather } from "../effects/modifier.ts";
import type { Setting } from "../effects/predicate.ts";
import { fire } from "../effects/triggers.ts";
import type { RolledAmount } from "../events.ts";
import type { Scene } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import type { Term } from "../tally.ts";
import { capitalised } from "../words.ts";
import { fall, isSpared, kill, woundTheFallen } from "./dying.ts";

const FACTORS: Readonly<Record<Defence, number>> = { immune: 0, weak: 2, resistant: 0.5 };
const SHARES: Readonly<Record<Defence, string>> = { immune: "no", weak: "double", resistant: "half" };

export interface Blow {
  readonly rolled: RolledAmount;
  readonly type: DamageType;
  readonly by: Creature;
  readonly critical?: boolean;
  /** The target has saved for half. */
  readonly halved?: boolean;
  /** It stops short of the last hit point. */
  readonly sparing?: boolean;
}

/** What changes the damage taken, a save for half, and then the first that applies of immune, weak and resistant. Each step rounds down. */
export function adjustDamage(
  scene: Setting,
  self: Creature,
  amount: number,
  type: DamageType,
  halved = false,
): { amount: number; steps: Term[] } {
  const moment = { scene, self, damageType: type };
  const steps = bonuses(moment, "damage_taken")
    .map(({ label, value }): Term => ({ label, value: amount = amount > 0 ? Math.max(0, amount + value) : 0 }));
  if (halved) steps.push({ label: "Saved", value: amount = Math.floor(amount / 2) });
  const held = gather(moment, (modifier) => {
    const isDefence = modifier.type === "immune" || modifier.type === "weak" || modifier.type === "resistant";
    return isDefence && modifier.to.includes(type) ? modifier.type : undefined;
  });
  const defence = held.length > 0 ? DEFENCES.find((defence) => held.includes(defence)) : undefined;
  if (defence) steps.push({ label: capitalised(defence), value: amount = Math.floor(amount * FACTORS[defence]) });
  return { amount, steps };
}

/** For a forecast: what each step of `adjustDamage` did to an amount. */
export function explainSteps(amount: number, steps: readonly Term[], type: DamageType): string[] {
  return steps.map(({ label, value }, index) => {
    const defence = DEFENCES.find((defence) => capitalised(defence) === label);
    const change = value - (steps[index - 1]?.value ?? amount);
    return defence ? `${label} to ${type}: ${SHARES[defence]} damage` : `${label}: ${signed(change)} damage`;
  });
}

export function dealDamage(scene: Scene, target: Creature, blow: Blow): void {
  const { rolled, type, by, critical = false, halved, sparing } = blow;
  const wasUp = isUp(target);
  if (!isAlive(target) || !wasUp && isSpared(scene, target)) return;
  const { amount: full, steps } = adjustDamage(scene, target, rolled.total, type, halved);
  const amount = sparing ? Math.min(full, Math.max(0, target.hp - 1) + target.tempHp) : full;
  if (amount < full) steps.push({ label: "a narrow escape", value: amount });
  const absorbed = Math.min(amount, target.tempHp);
  const excess = amount - absorbed - target.hp;
  target.tempHp -= absorbed;
  target.hp = Math.max(0, -excess);
  scene.emit({ type: "damaged", who: target.id, amount, damageType: type, rolled, steps, absorbed, hp: target.hp });
  if (amount === 0) return;
  if (scene.fight) scene.fight.lastBlood = scene.fight.round;

  if (target.hp > 0) {
    testConcentration(scene, target, amount);
    return fire(scene, target, "damaged", { target: by, damageType: type });
  }
  const massive = excess >= sheetOf(scene.content, target.build).maxHp;
  if (wasUp && !massive) {
    fire(scene, target, "felled", { target: by, damageType: type });
    // What that set off may have healed it, or already brought it down.
    if (target.hp > 0 || !isUp(target)) return;
  }
  if (massive && !isSpared(scene, target)) kill(scene, target, massive);
  else if (wasUp) fall(scene, target);
  else woundTheFallen(scene, target, critical);
  if (wasUp && areFoes(by, target)) fire(scene, by, "kill", { target });
}
