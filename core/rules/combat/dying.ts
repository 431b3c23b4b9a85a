import type { Creature, Life } from "../creature.ts";
import { modeOf, rollD20 } from "../d20.ts";
import { edgeOn } from "../effects/modifier.ts";
import type { Scene } from "../scene.ts";

const DEATH_SAVE_DC = 10;
const SAVES_TO_SETTLE = 3;

export function kill(scene: Scene, creature: Creature): void {
  creature.life = { state: "dead" };
  scene.emit({ type: "died", who: creature.id });
}

/** Members of the party fall and start dying at 0 HP. Anyone else is dead. */
export function fall(scene: Scene, creature: Creature): void {
  if (creature.side !== "party") return kill(scene, creature);
  creature.life = { state: "dying", successes: 0, failures: 0 };
  scene.emit({ type: "fell", who: creature.id });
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
  const d20 = rollD20(scene.roll, modeOf(edgeOn({ scene, self }, "death_save")));
  if (d20.natural === 20) {
    self.hp = 1;
    self.life = { state: "up" };
  } else if (d20.natural >= DEATH_SAVE_DC) self.life = afterSaves(self.life, 1, 0);
  else self.life = afterSaves(self.life, 0, d20.natural === 1 ? 2 : 1);
  scene.emit({ type: "death_save", who: self.id, d20, life: self.life });
  if (self.life.state === "dead") kill(scene, self);
}
