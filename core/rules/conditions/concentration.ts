import { rollSave } from "../checks.ts";
import { dismissSummons } from "../combat/summons.ts";
import { type Creature, isAlive } from "../creature.ts";
import type { Battle, Scene } from "../scene.ts";
import { endConditions } from "./lifecycle.ts";

const LEAST_DC = 10;

function keptBy({ id }: Creature): (thing: { readonly bound: boolean; readonly source: string }) => boolean {
  return ({ bound, source }) => bound && source === id;
}

/** Ends the conditions, zones and summons that a creature was keeping up. */
export function loseConcentration(scene: Scene, self: Creature): void {
  if (self.concentrating === null) return;
  scene.emit({ type: "concentration_lost", who: self.id, power: self.concentrating });
  self.concentrating = null;
  const isMine = keptBy(self);
  for (const creature of scene.creatures) endConditions(scene, creature, isMine);
  if (scene.fight) scene.fight.zones = scene.fight.zones.filter((zone) => !isMine(zone));
  dismissSummons(scene, self, "bound");
}

/** Nobody goes on concentrating once there is nothing left to keep up. */
export function lapseConcentration(battle: Battle): void {
  for (const self of battle.creatures) {
    if (self.concentrating === null) continue;
    const isKept = (other: Creature) =>
      other.conditions.some(keptBy(self)) || other.summoned?.by === self.id && other.summoned.bound && isAlive(other);
    if (!battle.fight.zones.some(keptBy(self)) && !battle.creatures.some(isKept)) loseConcentration(battle, self);
  }
}

/** Any damage calls for a save, even when temporary HP take all of it. */
export function testConcentration(scene: Scene, self: Creature, damage: number): void {
  if (self.concentrating === null) return;
  const dc = Math.max(LEAST_DC, Math.floor(damage / 2));
  if (!rollSave(scene, self, "CON", dc, "losing concentration")) loseConcentration(scene, self);
}
