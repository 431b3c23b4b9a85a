/** Using a power or an item: what it takes, and carrying it out. */
import { entry } from "../../math/table.ts";
import { combatantOf } from "../combat/fight.ts";
import { loseConcentration } from "../conditions/concentration.ts";
import type { RulesContent } from "../content.ts";
import { areAllies, areFoes, type Creature } from "../creature.ts";
import { arePeaceful, resolve } from "../effects/casting.ts";
import { includesEffect } from "../effects/effect.ts";
import { flaggedBy, isAble, traitsOf } from "../effects/influences.ts";
import { fire } from "../effects/triggers.ts";
import { removeFrom } from "../items/bag.ts";
import { equipmentOf, NOT_CARRIED } from "../items/holdings.ts";
import type { Consumable } from "../items/item.ts";
import { type Checked, isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import { plural } from "../words.ts";
import { type Aim, type Aimed, aimUse } from "./aim.ts";
import type { PowerDef, Use } from "./power.ts";

const FOR_A_FIGHT = refuse("That is for a fight.");

/** Those that its traits and conditions grant. */
export function ownPowers(content: RulesContent, self: Creature): PowerDef[] {
  const powers: PowerDef[] = [];
  for (const trait of traitsOf(content, self)) {
    for (const id of trait.powers) {
      const power = entry(content.powers, id);
      if (!power.flavour && !powers.includes(power)) powers.push(power);
    }
  }
  return powers;
}

/** By table of powers, of which there are hundreds. */
const universals = new WeakMap<object, readonly PowerDef[]>();

export function powersOf(content: RulesContent, self: Creature): PowerDef[] {
  let common = universals.get(content.powers);
  if (!common) {
    universals.set(
      content.powers,
      common = [...content.powers.values()].filter(({ universal }) => universal),
    );
  }
  const own = ownPowers(content, self);
  return own.concat(common.filter((power) => !own.includes(power)));
}

export function usesLeft(self: Creature, { id, uses }: PowerDef): number | undefined {
  return uses && uses.count - (Object.hasOwn(self.spent, id) ? self.spent[id]! : 0);
}

/** Why a power cannot be used now, whatever it were aimed at. */
export function whyNotPower(scene: Scene, self: Creature, power: PowerDef): Refusal | undefined {
  const servesAtPeace = () => arePeaceful(power.effects) && power.uses?.per !== "fight" && (power.mp > 0 || power.uses);
  return scene.fight || servesAtPeace() ? whyUnready(scene, self, power) : FOR_A_FIGHT;
}

/** What its user lacks for a power, in a fight or out of one. */
export function whyUnready(
  scene: Pick<Scene, "content" | "fight">,
  self: Creature,
  power: PowerDef,
): Refusal | undefined {
  const { fight } = scene;
  const hindrance = power.mp > 0 && power.school !== "martial" && flaggedBy(scene.content, self, "no_craft");
  if (hindrance) return refuse(`${self.name} is ${hindrance.toLowerCase()}, and cannot use it.`);
  if (self.mp < power.mp) return refuse(`It takes ${power.mp} MP, and ${self.name} has ${self.mp}.`);
  if ((usesLeft(self, power) ?? 1) <= 0) {
    return refuse(`No uses are left until ${power.uses?.per === "rest" ? "a night's rest" : "the next fight"}.`);
  }
  const wait = fight ? (combatantOf(fight, self)?.marks[`power/${power.id}`] ?? 0) - fight.round : 0;
  return wait > 0 ? refuse(`It is ready in ${plural(wait, "round")}.`) : undefined;
}

function carryOut({ casting, targets }: Aimed, use: Use, item: boolean): void {
  const { scene, self, name, aim: { x, y } } = casting;
  scene.emit({ type: "power_used", who: self.id, power: name, item, aim: { x, y }, tiles: casting.tiles?.() ?? [] });
  const foe = targets.find((target) => areFoes(self, target));
  resolve(use.effects, casting, targets);
  // An attack roll announces itself.
  const rolled = includesEffect(use.effects, "attack") || includesEffect(use.effects, "strike");
  if (foe && !rolled) fire(scene, self, "attack", { target: foe });
  if (foe && scene.fight?.offer && self.side === "party" && !includesEffect(use.effects, "break_nerve")) {
    scene.fight.offer = null;
  }
}

export function aimDeed(scene: Scene, self: Creature, use: PowerDef | Consumable, aim: Aim): Aimed | Refusal {
  const aimed = aimUse(scene, self, use.name, use, aim);
  if (isRefusal(aimed) || "kind" in use) return aimed;
  return { ...aimed, casting: { ...aimed.casting, direct: !use.universal, bound: use.concentration } };
}

/** The day's uses of a thing's power are gone for whoever in the party it is handed to as well. */
function spendUse({ content, creatures }: Scene, self: Creature, power: PowerDef, spent: number): void {
  self.spent[power.id] = spent;
  const isLent = power.uses?.per === "rest" &&
    Object.values(equipmentOf(self)).some(({ item }) =>
      entry(content.items, item).traits.some(({ powers }) => powers.includes(power.id))
    );
  for (const other of isLent ? creatures : []) {
    if (areAllies(self, other) && !ownPowers(content, other).includes(power)) other.spent[power.id] = spent;
  }
}

export function checkPower(scene: Scene, self: Creature, power: PowerDef, aim: Aim): Checked {
  const aimed = whyNotPower(scene, self, power) ?? aimDeed(scene, self, power, aim);
  if (isRefusal(aimed)) return aimed;
  return () => {
    const combatant = scene.fight && combatantOf(scene.fight, self);
    const wait = power.cooldown || (power.cost === "free" ? 0 : undefined);
    if (combatant && wait !== undefined) combatant.marks[`power/${power.id}`] = scene.fight.round + wait + 1;
    self.mp -= power.mp;
    if (power.uses) spendUse(scene, self, power, power.uses.count - usesLeft(self, power)! + 1);
    if (power.concentration) loseConcentration(scene, self);
    carryOut(aimed, power, false);
    if (!power.concentration) return;
    // It begins only now, so that a user who is caught in it loses all that it left, and not just the first part.
    self.concentrating = power.name;
    if (!isAble(scene.content, self)) loseConcentration(scene, self);
  };
}

export function checkUseItem(scene: Scene, self: Creature, id: string, aim: Aim): Checked {
  const item = scene.content.items.get(id);
  const stack = self.bag.findIndex((held) => held.item === id);
  if (!item || stack < 0) return NOT_CARRIED;
  if (item.kind !== "consumable") return refuse(`${item.name} is not something to use up.`);
  if (!scene.fight && !arePeaceful(item.effects)) return FOR_A_FIGHT;
  const aimed = aimDeed(scene, self, item, aim);
  if (isRefusal(aimed)) return aimed;
  return () => {
    removeFrom(self.bag, stack, 1);
    carryOut(aimed, item, true);
  };
}
