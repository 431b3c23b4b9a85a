/** Creeping up on someone, and catching them off guard. */
import { checkTest, passivePerception, rollCheck } from "../checks.ts";
import { conditionsWithRole } from "../conditions/condition.ts";
import { befall } from "../conditions/lifecycle.ts";
import type { Creature } from "../creature.ts";
import { chanceToReach } from "../d20.ts";
import type { Setting } from "../effects/predicate.ts";
import type { Battle, Scene } from "../scene.ts";

function sharpest(scene: Setting, watchers: readonly Creature[]): number {
  return Math.max(...watchers.map((watcher) => passivePerception(scene, watcher)));
}

/** A group goes unnoticed when at least half of it passes Stealth against the sharpest watcher. */
export function sneakPast(scene: Scene, sneaks: readonly Creature[], watchers: readonly Creature[]): boolean {
  const dc = sharpest(scene, watchers);
  return 2 * sneaks.filter((sneak) => rollCheck(scene, sneak, "stealth", dc)).length >= sneaks.length;
}

export function chanceToSneak(scene: Setting, sneaks: readonly Creature[], watchers: readonly Creature[]): number {
  const dc = sharpest(scene, watchers);
  // The chance of each number of passes among those counted so far.
  let passes = [1];
  for (const sneak of sneaks) {
    const chance = chanceToReach(checkTest(scene, sneak, "stealth"), dc);
    passes = [...passes, 0].map((stays, count) => stays * (1 - chance) + (passes[count - 1] ?? 0) * chance);
  }
  return passes.reduce((total, chance, count) => 2 * count >= sneaks.length ? total + chance : total, 0);
}

/** Call before the first turn. */
export function surprise(battle: Battle, victims: readonly Creature[]): void {
  for (const { id } of conditionsWithRole(battle.content, "surprised")) {
    for (const victim of victims) befall(battle, victim, id);
  }
}
