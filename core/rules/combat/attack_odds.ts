/** Everything about an attack but how the dice fall. The preview shows this, and the roll is made from it. */
import { sum } from "../../math/dice.ts";
import { distance } from "../../math/grid.ts";
import { clamp } from "../../math/scalar.ts";
import type { Creature } from "../creature.ts";
import { chanceToReach, type Edge, type LabelledDice, modeOf, type Test } from "../d20.ts";
import { castingAt, worthOfEffects } from "../effects/casting.ts";
import { diceAt } from "../effects/growth.ts";
import { flaggedBy, hasFlag, isAble } from "../effects/influences.ts";
import { bonuses, boonsTo, edgeOn, gather } from "../effects/modifier.ts";
import type { Moment } from "../effects/predicate.ts";
import { isSqueezing } from "../footing.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { canSee, type Scene, whyUnseen } from "../scene.ts";
import { standingFoes } from "../senses.ts";
import { type Attack, sheetOf } from "../sheet.ts";
import { armourClass } from "../stats.ts";
import { type Tally, tally, type Term } from "../tally.ts";
import { BACK_ROW, COVER_TERMS, coverBetween, reachesPastFoe } from "./cover.ts";
import { adjustDamage } from "./damage.ts";

/** Felling a foe is worth this much more than the damage that does it. */
const FELLING_WORTH = 1.5;

export interface AttackOdds extends Test {
  readonly ac: Tally;
  /** The lowest face that is a critical hit. It hits whatever the AC, as a 1 misses. */
  readonly criticalOn: number;
  /** Why any hit is critical, if it is. */
  readonly merciless?: string;
  /** From 0 to 1, critical hits included. */
  readonly chance: number;
  readonly dice: readonly LabelledDice[];
  readonly criticalDice: readonly LabelledDice[];
  readonly damageBonus: Tally;
  /** The damage of a hit that is not critical, before the target's defences. */
  readonly least: number;
  readonly most: number;
}

export function checkReach(scene: Scene, self: Creature, attack: Attack, target: Creature): Refusal | undefined {
  if (distance(self.at, target.at) > attack.longRange) {
    return refuse(attack.tags.includes("ranged") ? "Out of range." : "Out of reach.");
  }
  return canSee(scene.board, self.at, target.at) ? undefined : refuse(whyUnseen(scene.board, self.at, target.at));
}

function edgeOf(mine: Moment, theirs: Moment, attack: Attack): Edge {
  const { scene, self } = mine;
  const target = theirs.self;
  const own = edgeOn(mine, "attack");
  const against = edgeOn(theirs, "attacks_against");
  const advantage = [...own.advantage, ...against.advantage];
  const disadvantage = [...attack.drawbacks, ...own.disadvantage, ...against.disadvantage];
  if (hasFlag(scene.content, self, "unseen")) advantage.push("Unseen");
  if (isSqueezing(scene, self)) disadvantage.push("Squeezing");
  if (isSqueezing(scene, target)) advantage.push("Target is squeezing");
  if (attack.tags.includes("ranged")) {
    if (distance(self.at, target.at) > attack.range) disadvantage.push("Long range");
    const harried = standingFoes(scene, self).some((foe) =>
      distance(self.at, foe.at) <= 1 && isAble(scene.content, foe) && canSee(scene.board, self.at, foe.at)
    );
    if (harried) disadvantage.push("Shooting beside a foe");
  }
  return { advantage, disadvantage };
}

function placeTerms(scene: Scene, self: Creature, { tags }: Attack, target: Creature): Term[] {
  const cover = coverBetween(scene.board, self.at, target.at);
  const terms = cover ? [COVER_TERMS[cover]] : [];
  if (tags.includes("melee") && !tags.includes("power") && reachesPastFoe(scene, self, target)) terms.push(BACK_ROW);
  return terms;
}

export function attackOdds(scene: Scene, self: Creature, attack: Attack, target: Creature): AttackOdds {
  const theirs: Moment = { scene, self: target, target: self, attack };
  const before: Moment = { scene, self, target, attack };
  const edge = edgeOf(before, theirs, attack);
  const mode = modeOf(edge);
  const mine: Moment = { scene, self, target, attack, mode, layers: before.layers };
  const exposure = bonuses(theirs, "attacks_against");
  const bonus = tally(attack.toHit, bonuses(mine, "attack"), exposure, placeTerms(scene, self, attack, target));
  const boons = boonsTo(mine, "attack");
  const ac = armourClass(theirs);
  const criticalOn = clamp(20 - (attack.critRange ?? 0) - tally(bonuses(mine, "crit_range")).total, 2, 20);
  const { level } = sheetOf(scene.content, self.build);
  const diceOf = (type: "extra_damage" | "critical_damage") =>
    gather(mine, (modifier, label) => modifier.type === type ? { label, ...diceAt(modifier, level) } : undefined);
  const extras = diceOf("extra_damage");
  const dice = [{ label: attack.name, count: attack.dice.count, sides: attack.dice.sides }, ...extras];
  const flatExtras = extras.map(({ label, bonus }) => ({ label, value: bonus }));
  const damageBonus = tally(attack.damageBonus, flatExtras, bonuses(mine, "damage"));
  return {
    bonus,
    boons,
    edge,
    mode,
    ac,
    criticalOn,
    merciless: distance(self.at, target.at) <= 1 ? flaggedBy(scene.content, target, "helpless") : undefined,
    chance: chanceToReach({ bonus, boons, edge, mode }, ac.total, 2, criticalOn),
    dice,
    criticalDice: diceOf("critical_damage"),
    damageBonus,
    least: Math.max(0, dice.reduce((total, { count }) => total + count, damageBonus.total)),
    most: Math.max(0, dice.reduce((total, { count, sides }) => total + count * sides, damageBonus.total)),
  };
}

/** What follows a hit, each under the name of what it comes from: the weapon, and then any power. */
export function ridersOf({ name, onHit, power }: Attack): NonNullable<Attack["power"]>[] {
  return [{ name, effects: onHit }, ...power ? [power] : []].filter(({ effects }) => effects.length > 0);
}

/** What an attack is worth to its maker, in hit points. */
export function worthOf(scene: Scene, self: Creature, attack: Attack, target: Creature): number {
  const { chance, least, most } = attackOdds(scene, self, attack, target);
  const { amount } = adjustDamage(scene, target, (least + most) / 2, attack.type);
  const riders = sum(
    ridersOf(attack).map(({ name, effects }) =>
      worthOfEffects(effects, castingAt(scene, self, name, target), [target])
    ),
  );
  return chance * (amount >= target.hp + target.tempHp ? FELLING_WORTH * amount : amount + riders);
}
