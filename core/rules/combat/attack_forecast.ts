/** The preview of an attack, as it will stand once the target has reacted to it. */
import { isImmuneTo } from "../conditions/lifecycle.ts";
import type { Creature } from "../creature.ts";
import { chanceOfAtLeast } from "../d20.ts";
import { castingAt, forecastEffects } from "../effects/casting.ts";
import type { Forecast } from "../effects/effect.ts";
import { watchfulOn } from "../effects/influences.ts";
import { explainTest, itemise, itemiseAmount } from "../effects/itemise.ts";
import { holds } from "../effects/predicate.ts";
import { wouldStrike } from "../effects/triggers.ts";
import { creatureIn, isBattle, type Scene } from "../scene.ts";
import type { Attack } from "../sheet.ts";
import { span } from "../words.ts";
import { type AttackOdds, attackOdds, ridersOf } from "./attack_odds.ts";
import { adjustDamage, explainSteps } from "./damage.ts";
import { supposing } from "./supposing.ts";

/** The moment of the roll. */
interface Outlook {
  readonly scene: Scene;
  readonly target: Creature;
  readonly odds: AttackOdds;
  /** Names what comes before it. */
  readonly notes: readonly string[];
}

function supposingCondition(scene: Scene, bearer: Creature, id: string, source: string): Scene {
  const self = creatureIn(scene, bearer.id)!;
  if (isImmuneTo(scene, self, id)) return scene;
  const others = self.conditions.filter((other) => other.id !== id);
  const fresh = { id, source, dc: 0, bound: false, timer: source, edge: "end", turns: null } as const;
  return supposing(scene, { ...self, conditions: [...others, fresh] });
}

/** A condition that is behind no roll is sure to be there, and is counted. Anything else is only named. */
function outlookOf(before: Scene, self: Creature, attack: Attack, target: Creature): Outlook {
  // Either of the two may be a copy that stands somewhere else.
  let scene = supposing(supposing(before, self), target);
  const notes: string[] = [];
  let reacted = false;
  for (const from of watchfulOn(before, target)) {
    for (const trigger of from.triggers) {
      if (trigger.on !== "attacked" || trigger.reaction && reacted || !isBattle(before)) continue;
      const struck = wouldStrike(before, target, from, trigger, { target: self, attack });
      if (struck.length === 0) continue;
      reacted ||= trigger.reaction;
      const source = from.source ?? target.id;
      for (const effect of trigger.effects) {
        if (effect.type !== "condition") continue;
        for (const other of struck) {
          if (!holds(effect.when, { scene, self: target, target: other }, source)) continue;
          scene = supposingCondition(scene, effect.on === "self" ? target : other, effect.condition, source);
        }
      }
      const isSure = trigger.effects.every(({ type }) => type === "condition");
      notes.push(`${from.name} comes before the roll, and ${isSure ? "is counted" : "may change it"}`);
    }
  }
  const [attacker, defender] = [creatureIn(scene, self.id)!, creatureIn(scene, target.id)!];
  return { scene, target: defender, odds: attackOdds(scene, attacker, attack, defender), notes };
}

function hitLine({ odds, notes }: Outlook): Required<Forecast> {
  const { chance, ac, criticalOn, merciless, mode } = odds;
  const reasons = explainTest(odds, `AC ${ac.total}`);
  if (ac.terms.length > 1) reasons.push(`AC: ${itemise(ac)}`);
  if (merciless) reasons.push(`Any hit is critical: ${merciless}`);
  else if (criticalOn < 20) {
    reasons.push(`Critical on ${criticalOn}–20 (${Math.round(100 * chanceOfAtLeast(criticalOn, mode))}%)`);
  }
  return { chance, text: "to hit", reasons: [...reasons, ...notes] };
}

export function forecastHit(scene: Scene, self: Creature, attack: Attack, target: Creature): Required<Forecast> {
  return hitLine(outlookOf(scene, self, attack, target));
}

export function forecastAttack(before: Scene, self: Creature, attack: Attack, aimedAt: Creature): Forecast[] {
  const outlook = outlookOf(before, self, attack, aimedAt);
  const { scene, target, odds } = outlook;
  const adjusted = (amount: number) => adjustDamage(scene, target, amount, attack.type);
  const reasons = [
    `Damage: ${itemiseAmount(odds.dice, odds.damageBonus, attack.name)}`,
    ...explainSteps(odds.most, adjusted(odds.most).steps, attack.type),
  ];
  return [
    hitLine(outlook),
    { text: `${span(adjusted(odds.least).amount, adjusted(odds.most).amount)} ${attack.type}`, reasons },
    ...ridersOf(attack).flatMap(({ name, effects }) =>
      forecastEffects(effects, castingAt(scene, self, name, target), target)
    ),
  ];
}
