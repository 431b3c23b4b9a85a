/** Making an attack. */
import { type Creature, isAlive } from "../creature.ts";
import { type RollMode, rollTest, type TestRoll } from "../d20.ts";
import { castingAt, resolve } from "../effects/casting.ts";
import { isAble } from "../effects/influences.ts";
import { fire, fireForAllies } from "../effects/triggers.ts";
import type { AttackOutcome } from "../events.ts";
import { letFly } from "../items/wield.ts";
import type { Scene } from "../scene.ts";
import { type Attack, sheetOf } from "../sheet.ts";
import { type AttackOdds, attackOdds, checkReach, ridersOf } from "./attack_odds.ts";
import { dealDamage } from "./damage.ts";
import { activeCombatant } from "./fight.ts";
import { rollAmount } from "./health.ts";
import { drawIn } from "./initiative.ts";

/** Lets the target react. Returns whether the attack can still be made. */
export function reactToAttack(scene: Scene, self: Creature, attack: Attack, target: Creature): boolean {
  const [from, to] = [self.at, target.at];
  fire(scene, target, "attacked", { target: self, attack });
  const undisturbed = from === self.at && to === target.at;
  if (!isAble(scene.content, self) || !isAlive(target)) return false;
  return undisturbed ||
    !(attack.tags.includes("power") && attack.tags.includes("melee")) && !checkReach(scene, self, attack, target);
}

export function judgeAttack(
  scene: Scene,
  self: Creature,
  attack: Attack,
  target: Creature,
  { ac, criticalOn, merciless }: AttackOdds,
  roll: TestRoll,
): AttackOutcome {
  const hits = roll.natural > 1 && roll.total >= ac.total;
  const outcome = roll.natural >= criticalOn || hits && merciless ? "critical" : hits ? "hit" : "miss";
  const ranged = attack.tags.includes("ranged");
  const usual = sheetOf(scene.content, target.build).ac;
  scene.emit({
    type: "attacked",
    who: self.id,
    target: target.id,
    weapon: attack.name,
    ranged,
    roll,
    ac: ac.total,
    acChanges: ac.terms.filter((term) => !usual.includes(term)),
    outcome,
  });
  return outcome;
}

/** Sets off all that follows an attack, on both sides. */
export function announceAttack(
  scene: Scene,
  self: Creature,
  attack: Attack,
  target: Creature,
  outcome: AttackOutcome,
  mode: RollMode,
): void {
  const missed = outcome === "miss";
  fire(scene, self, missed ? "miss" : "hit", { target, attack, mode });
  fire(scene, self, "attack", { target, attack, mode });
  fire(scene, target, missed ? "missed_by" : "hit_by", { target: self, attack });
  if (!missed) fireForAllies(scene, target, "ally_hit", { target: self, attack });
  const { fight } = scene;
  if (fight && activeCombatant(fight).id === self.id) fight.turn.attacked = true;
  if (fight && self.side === "party") fight.offer = null;
}

export function resolveAttack(scene: Scene, self: Creature, attack: Attack, target: Creature): void {
  drawIn(scene, self, target);
  if (!reactToAttack(scene, self, attack, target)) return;
  const odds = attackOdds(scene, self, attack, target);
  const outcome = judgeAttack(scene, self, attack, target, odds, rollTest(scene.roll, odds));
  if (attack.throws) {
    const piece = letFly(scene.content, self);
    scene.fight?.thrown.push({ by: self.id, piece, at: { x: target.at.x, y: target.at.y } });
  }
  if (outcome !== "miss") {
    // A critical hit rolls the dice twice, and adds the bonus once.
    const critical = outcome === "critical";
    const doubled = () => [...odds.dice.map((dice) => ({ ...dice, count: 2 * dice.count })), ...odds.criticalDice];
    const rolled = rollAmount(scene.roll, critical ? doubled() : odds.dice, odds.damageBonus);
    const { side } = target;
    dealDamage(scene, target, { rolled, type: attack.type, by: self, critical });
    for (const { name, effects } of ridersOf(attack)) {
      // Whoever gives up at the blow is spared the rest of it.
      if (target.side === side) resolve(effects, { ...castingAt(scene, self, name, target), critical }, [target]);
    }
  }
  announceAttack(scene, self, attack, target, outcome, odds.mode);
}
