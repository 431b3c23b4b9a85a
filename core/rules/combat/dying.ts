import { loseConcentration } from "../conditions/concentration.ts";
import { shedConditions } from "../conditions/lifecycle.ts";
import type { Creature, Life } from "../creature.ts";
import { rollTest } from "../d20.ts";
import { testOf } from "../effects/modifier.ts";
import { fire } from "../effects/triggers.ts";
import type { Scene } from "../scene.ts";
import { standDown } from "./morale.ts";
import { dismissSummons } from "./summons.ts";

export const DEATH_SAVE_DC = 10;
const SAVES_TO_SETTLE = 3;

function isMember({ side, summoned }: Creature): boolean {
  return side === "party" && !summoned;
}

/** Whether nothing worse than a knock-out can befall a creature. */
export function isSpared({ forgiving, spares, yields }: Scene, creature: Creature): boolean {
  return forgiving && isMember(creature) || spares?.(creature) === true || yields?.(creature) === true;
}

function collapse(scene: Scene, creature: Creature): void {
  loseConcentration(scene, creature);
  dismissSummons(scene, creature, "all");
  shedConditions(scene, creature);
}

/** `massive` is whether massive damage did it, which matters only to those who would have had death saves. */
export function kill(scene: Scene, creature: Creature, massive = false): void {
  creature.life = { state: "dead" };
  scene.emit({ type: "died", who: creature.id, ...massive && isMember(creature) && { outright: true } });
  fire(scene, creature, "died");
  collapse(scene, creature);
}

function giveUp(scene: Scene, creature: Creature): void {
  creature.hp = 1;
  if (creature.side !== "neutral") standDown(scene, creature, "surrendered");
}

/** Members of the party, and whoever is spared, fall at 0 HP. Anyone else is dead, unless they yield. */
export function fall(scene: Scene, creature: Creature): void {
  if (scene.yields?.(creature)) return giveUp(scene, creature);
  if (!isMember(creature) && !isSpared(scene, creature)) return kill(scene, creature);
  creature.life = isSpared(scene, creature) ? { state: "stable" } : { state: "dying", successes: 0, failures: 0 };
  scene.emit({ type: "fell", who: creature.id });
  collapse(scene, creature);
}

export function stabilise(scene: Scene, creature: Creature): void {
  if (creature.life.state !== "dying") return;
  creature.life = { state: "stable" };
  scene.emit({ type: "stabilised", who: creature.id });
}

function afterSaves(life: Life, gained: number, failed: number): Life {
  const successes = (life.state === "dying" ? life.successes : 0) + gained;
  const failures = (life.state === "dying" ? life.failures : 0) + failed;
  if (failures >= SAVES_TO_SETTLE) return { state: "dead" };
  return successes >= SAVES_TO_SETTLE ? { state: "stable" } : { state: "dying", successes, failures };
}

/** A wound taken at 0 HP is a failed death save, or two for a critical hit. */
export function woundTheFallen(scene: Scene, creature: Creature, critical: boolean): void {
  creature.life = afterSaves(creature.life, 0, critical ? 2 : 1);
  if (creature.life.state === "dead") kill(scene, creature);
}

export function rollDeathSave(scene: Scene, self: Creature): void {
  const roll = rollTest(scene.roll, testOf({ scene, self }, "death_save", []));
  if (roll.natural === 20) {
    self.hp = 1;
    self.life = { state: "up" };
  } else if (roll.natural === 1) self.life = afterSaves(self.life, 0, 2);
  else self.life = roll.total >= DEATH_SAVE_DC ? afterSaves(self.life, 1, 0) : afterSaves(self.life, 0, 1);
  scene.emit({ type: "death_save", who: self.id, roll, life: self.life });
  if (self.life.state === "dead") kill(scene, self);
}
