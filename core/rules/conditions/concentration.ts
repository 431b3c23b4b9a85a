import { rollSave } from "../checks.ts";
import { dismissSummons } from "../combat/summons.ts";
import type { Creature } from "../creature.ts";
import type { Scene } from "../scene.ts";
import { endConditions } from "./lifecycle.ts";

const LEAST_DC = 10;

/** Ends the conditions, zones and summons that a creature was keeping up. */
export function loseConcentration(scene: Scene, self: Creature): void {
  if (self.concentrating === null) return;
  scene.emit({ type: "concentration_lost", who: self.id, power: self.concentrating });
  self.concentrating = null;
  const isMine = ({ bound, source }: { bound: boolean; source: string }) => bound && source === self.id;
  for (const creature of scene.creatures) endConditions(scene, creature, isMine);
  if (scene.fight) scene.fight.zones = scene.fight.zones.filter((zone) => !isMine(zone));
  dismissSummons(scene, self, "bound");
}

/** Any damage calls for a save, even when temporary HP take all of it. */
export function testConcentration(scene: Scene, self: Creature, damage: number): void {
  if (self.concentrating === null) return;
  const dc = Math.max(LEAST_DC, Math.floor(damage / 2));
  if (!rollSave(scene, self, "CON", dc, "losing concentration")) loseConcentration(scene, self);
}
