import { distance, type Point } from "../../math/grid.ts";
import { cutsCorner } from "../../math/path.ts";
import { entry } from "../../math/table.ts";
import { lapseConcentration } from "../conditions/concentration.ts";
import { releaseHolds } from "../conditions/lifecycle.ts";
import { areFoes, type Creature, isAlive } from "../creature.ts";
import { flaggedBy, isAble, whyHeld } from "../effects/influences.ts";
import { isOpen, stepCosts } from "../footing.ts";
import { slotsCleared } from "../items/equipment.ts";
import { equipmentOf, type Possession } from "../items/holdings.ts";
import type { ItemDef, Slot } from "../items/item.ts";
import { checkEquip } from "../items/wield.ts";
import type { Aim } from "../powers/aim.ts";
import type { PowerDef } from "../powers/power.ts";
import { checkPower, checkUseItem, powersOf, whyNotPower } from "../powers/use_power.ts";
import { type Checked, isRefusal, type Refusal, refuse } from "../refusal.ts";
import { type Battle, creatureIn } from "../scene.ts";
import { asKnownTo, notices } from "../senses.ts";
import { type Attack, sheetOf } from "../sheet.ts";
import { attacksPerAction, speedInTiles, stride } from "../stats.ts";
import { resolveAttack } from "./attack.ts";
import { checkReach } from "./attack_odds.ts";
import { activeCreature } from "./fight.ts";
import { movementLeft, reachOf, walk } from "./movement.ts";
import { endTurn, outcomeOf } from "./turns.ts";

/** Something that is aimed. */
export type Deed =
  | { readonly type: "attack"; readonly attack: string }
  | { readonly type: "power"; readonly power: string }
  | { readonly type: "use_item"; readonly item: string };

/** What a creature can do on its turn, whoever is steering it. */
export type Action =
  | Deed & Aim
  /** By the best way. */
  | { readonly type: "move"; readonly to: Point }
  /** By these steps. */
  | { readonly type: "walk"; readonly path: readonly Point[] }
  | { readonly type: "equip"; readonly slot?: Slot } & Possession
  | { readonly type: "dash" | "end_turn" };

type Cost = PowerDef["cost"] | "strike";

const ACTION_SPENT = refuse("You have used your action this turn.");

function whyStuck(battle: Battle, self: Creature): Refusal | undefined {
  const held = whyHeld(battle.content, self);
  if (held) return held;
  return battle.fight.turn.movement > 0 ? undefined : refuse("You have no movement left this turn.");
}

function checkMove(battle: Battle, self: Creature, to: Point): Checked {
  const path = reachOf(asKnownTo(battle, self), self).pathTo(to);
  return path?.length ? () => walk(battle, self, path) : refuse("You cannot get there this turn.");
}

/** Bodies are not checked, since one may be unseen: the walk stops at the first that it meets. */
function checkWalk(battle: Battle, self: Creature, path: readonly Point[]): Checked {
  const cost = stepCosts({ ...battle, creatures: [] }, self);
  let left = movementLeft(battle, self);
  const isWalkable = path.length > 0 && path.every((tile, i) => {
    const [from, price] = [path[i - 1] ?? { x: self.at.x, y: self.at.y }, cost(tile.x, tile.y)];
    return distance(from, tile) === 1 && isOpen(price) && !cutsCorner(cost, from, tile) && (left -= price) >= 0;
  });
  return isWalkable ? () => walk(battle, self, path) : refuse("You cannot get there this turn.");
}

function whyCannotPay(battle: Battle, self: Creature, cost: Cost): Refusal | undefined {
  const { actions, strikes, bonus } = battle.fight.turn;
  if (cost === "free") return undefined;
  if (cost !== "bonus") return actions > 0 || cost === "strike" && strikes > 0 ? undefined : ACTION_SPENT;
  const dazed = flaggedBy(battle.content, self, "no_bonus_action");
  if (dazed) return refuse(`${self.name} is ${dazed.toLowerCase()}, and has no bonus action.`);
  return bonus ? undefined : refuse("You have used your bonus action this turn.");
}

function pay(battle: Battle, self: Creature, cost: Cost): void {
  const { turn } = battle.fight;
  if (cost === "bonus") turn.bonus = false;
  else if (cost === "strike" && turn.strikes > 0) turn.strikes--;
  else if (cost !== "free") {
    turn.actions--;
    if (cost === "strike") turn.strikes = attacksPerAction({ scene: battle, self }) - 1;
  }
}

function costing(battle: Battle, self: Creature, cost: Cost, checked: Checked): Checked {
  const refusal = whyCannotPay(battle, self, cost);
  if (refusal || isRefusal(checked)) return refusal ?? checked;
  return () => {
    pay(battle, self, cost);
    checked();
  };
}

export function attackCost({ tags }: Attack): Cost {
  return tags.includes("off_hand") ? "bonus" : "strike";
}

/** The first item in a turn takes the bonus action, and a second the action. */
function itemCost(battle: Battle, self: Creature): Cost {
  return whyCannotPay(battle, self, "bonus") ? "action" : "bonus";
}

/** These three say why a deed cannot be done now, whatever it were aimed at. */
export function whyNotAttack(battle: Battle, self: Creature, attack: Attack): Refusal | undefined {
  if (attack.tags.includes("off_hand") && !battle.fight.turn.attacked) {
    return refuse("Attack with the other hand first.");
  }
  return whyCannotPay(battle, self, attackCost(attack));
}

export function whyNotUse(battle: Battle, self: Creature, power: PowerDef): Refusal | undefined {
  return whyCannotPay(battle, self, power.cost) ?? whyNotPower(battle, self, power);
}

export function whyNoItem(battle: Battle, self: Creature): Refusal | undefined {
  return whyCannotPay(battle, self, itemCost(battle, self));
}

function checkAttack(battle: Battle, self: Creature, attackId: string, targetId = ""): Checked {
  const attack = sheetOf(battle.content, self.build).attacks.find(({ id }) => id === attackId);
  const target = creatureIn(battle, targetId);
  if (!attack) return refuse("You have no such attack.");
  const refusal = whyNotAttack(battle, self, attack);
  if (refusal) return refusal;
  if (!target || !areFoes(self, target) || !isAlive(target) || !notices(battle, self, target)) {
    return refuse("You see no such foe.");
  }
  const strike = checkReach(battle, self, attack, target) ?? (() => resolveAttack(battle, self, attack, target));
  return costing(battle, self, attackCost(attack), strike);
}

/** Whether taking something in hand puts a shield on, or pushes one off. */
function movesShield({ content }: Battle, self: Creature, item: ItemDef, slot: Slot = "main_hand"): boolean {
  const equipment = equipmentOf(self);
  const cleared = slotsCleared(content, equipment, slot, { item: item.id }).flatMap((slot) => equipment[slot] ?? []);
  return item.kind === "shield" || cleared.some((piece) => entry(content.items, piece.item).kind === "shield");
}

export function swapCost(battle: Battle, self: Creature, item: ItemDef, slot?: Slot): "free" | "action" {
  return battle.fight.turn.swapped || movesShield(battle, self, item, slot) ? "action" : "free";
}

function checkSwap(battle: Battle, self: Creature, possession: Possession, slot?: Slot): Checked {
  const { turn } = battle.fight;
  const checked = checkEquip(battle, self, possession, slot);
  if (isRefusal(checked)) return checked;
  const item = entry(battle.content.items, possession.item);
  if (item.kind !== "weapon" && item.kind !== "shield") return refuse("There is no time to put that on in a fight.");
  return costing(battle, self, swapCost(battle, self, item, slot ?? undefined), () => {
    turn.swapped = true;
    checked();
  });
}

function checkChoice(battle: Battle, self: Creature, action: Action): Checked {
  switch (action.type) {
    case "move":
      return whyStuck(battle, self) ?? checkMove(battle, self, action.to);
    case "walk":
      return whyStuck(battle, self) ?? checkWalk(battle, self, action.path);
    case "attack":
      return checkAttack(battle, self, action.attack, action.target);
    case "power": {
      const power = powersOf(battle.content, self).find(({ id }) => id === action.power);
      if (!power) return refuse("You have no such power.");
      return costing(battle, self, power.cost, checkPower(battle, self, power, action));
    }
    case "use_item":
      return costing(battle, self, itemCost(battle, self), checkUseItem(battle, self, action.item, action));
    case "equip":
      return checkSwap(battle, self, action, action.slot);
    case "dash":
      return costing(
        battle,
        self,
        "action",
        whyHeld(battle.content, self) ?? (() => {
          battle.fight.turn.movement += speedInTiles({ scene: battle, self });
          battle.emit({ type: "dashed", who: self.id });
        }),
      );
    case "end_turn":
      return () => endTurn(battle);
  }
}

/** The one check of an action by the creature whose turn it is. A turn ends by itself if its owner can no longer act. */
export function checkAction(battle: Battle, action: Action): Checked {
  const self = activeCreature(battle);
  const checked = checkChoice(battle, self, action);
  if (isRefusal(checked) || action.type === "end_turn") return checked;
  return () => {
    const { turn } = battle.fight;
    const speed = () => action.type === "power" || action.type === "use_item" ? stride({ scene: battle, self }) : 0;
    const before = speed();
    turn.undo = null;
    checked();
    // A change of speed is felt at once.
    turn.movement = Math.max(0, turn.movement + speed() - before);
    releaseHolds(battle);
    lapseConcentration(battle);
    if (!isAble(battle.content, self) && !outcomeOf(battle)) endTurn(battle);
  };
}
