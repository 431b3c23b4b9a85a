import { sum } from "../../math/dice.ts";
import { distance } from "../../math/grid.ts";
import { clamp } from "../../math/scalar.ts";
import { areFoes, type Creature, isUp } from "../creature.ts";
import { chanceOfAtLeast, type Edge, modeOf, rollD20, type RollMode } from "../d20.ts";
import { bonuses, edgeOn, gather } from "../effects/modifier.ts";
import type { Moment } from "../effects/predicate.ts";
import { isSqueezing } from "../footing.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { canSee, type Scene } from "../scene.ts";
import type { Attack } from "../sheet.ts";
import { armourClass } from "../stats.ts";
import { type Tally, tally } from "../tally.ts";
import { dealDamage, type LabelledDice, rollAmount } from "./health.ts";

/** Everything about an attack but how the dice fall. The preview shows this, and the roll is made from it. */
export interface AttackOdds {
  readonly toHit: Tally;
  readonly ac: Tally;
  readonly edge: Edge;
  readonly mode: RollMode;
  /** The lowest faces that hit and that are critical. */
  readonly hitsOn: number;
  readonly criticalOn: number;
  /** From 0 to 1, critical hits included. */
  readonly chance: number;
  readonly dice: readonly LabelledDice[];
  readonly damageBonus: Tally;
  /** The damage of a hit that is not critical. */
  readonly least: number;
  readonly most: number;
}

export function checkReach(scene: Scene, self: Creature, attack: Attack, target: Creature): Refusal | undefined {
  if (distance(self.at, target.at) > attack.longRange) {
    return refuse(attack.tags.includes("ranged") ? "Out of range." : "Out of reach.");
  }
  return canSee(scene.board, self.at, target.at) ? undefined : refuse("Something is in the way.");
}

function edgeOf(mine: Moment, theirs: Moment, attack: Attack, scene: Scene): Edge {
  const { self } = mine;
  const target = theirs.self;
  const own = edgeOn(mine, "attack");
  const against = edgeOn(theirs, "attacks_against");
  const advantage = [...own.advantage, ...against.advantage];
  const disadvantage = [...attack.drawbacks, ...own.disadvantage, ...against.disadvantage];
  if (isSqueezing(scene, self)) disadvantage.push("Squeezing");
  if (attack.tags.includes("ranged")) {
    if (distance(self.at, target.at) > attack.range) disadvantage.push("Long range");
    const harried = scene.creatures.some((other) =>
      areFoes(self, other) && isUp(other) && distance(self.at, other.at) <= 1 && canSee(scene.board, self.at, other.at)
    );
    if (harried) disadvantage.push("A foe beside you");
  }
  return { advantage, disadvantage };
}

export function attackOdds(scene: Scene, self: Creature, attack: Attack, target: Creature): AttackOdds {
  const theirs = { scene, self: target, target: self, attack };
  const edge = edgeOf({ scene, self, target, attack }, theirs, attack, scene);
  const mode = modeOf(edge);
  const mine = { scene, self, target, attack, mode };
  const toHit = tally([...attack.toHit, ...bonuses(mine, "attack")]);
  const ac = armourClass(theirs);
  // A natural 1 always misses, and a critical face always hits.
  const criticalOn = clamp(20 - tally(bonuses(mine, "crit_range")).total, 2, 20);
  const hitsOn = clamp(ac.total - toHit.total, 2, criticalOn);
  const extras = gather(
    mine,
    (modifier, label) => modifier.type === "extra_damage" ? { label, ...modifier.dice } : undefined,
  );
  const dice = [{ label: attack.name, ...attack.dice }, ...extras];
  const flatExtras = extras.map(({ label, bonus }) => ({ label, value: bonus }));
  const damageBonus = tally([...attack.damageBonus, ...flatExtras, ...bonuses(mine, "damage")]);
  return {
    toHit,
    ac,
    edge,
    mode,
    hitsOn,
    criticalOn,
    chance: chanceOfAtLeast(hitsOn, mode),
    dice,
    damageBonus,
    least: Math.max(0, sum(dice.map(({ count }) => count)) + damageBonus.total),
    most: Math.max(0, sum(dice.map(({ count, sides }) => count * sides)) + damageBonus.total),
  };
}

/** The damage to expect of an attack, for choosing between attacks. */
export function worthOf(odds: AttackOdds): number {
  return odds.chance * (odds.least + odds.most) / 2;
}

export function resolveAttack(scene: Scene, self: Creature, attack: Attack, target: Creature): void {
  const odds = attackOdds(scene, self, attack, target);
  const d20 = rollD20(scene.roll, odds.mode);
  const critical = d20.natural >= odds.criticalOn;
  const outcome = critical ? "critical" : d20.natural >= odds.hitsOn ? "hit" : "miss";
  scene.emit({
    type: "attacked",
    who: self.id,
    target: target.id,
    weapon: attack.name,
    ranged: attack.tags.includes("ranged"),
    d20,
    toHit: odds.toHit,
    ac: odds.ac.total,
    outcome,
  });
  if (outcome === "miss") return;
  dealDamage(scene, target, rollAmount(scene.roll, odds.dice, odds.damageBonus, critical), attack.type, critical);
}
