import type { Point } from "../../math/grid.ts";
import { areFoes, type Creature } from "../creature.ts";
import { checkUseItem } from "../items/use_item.ts";
import { type Checked, isRefusal, refuse } from "../refusal.ts";
import { type Battle, canSee, creatureIn } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { speedInTiles } from "../stats.ts";
import { checkReach, resolveAttack } from "./attack.ts";
import { activeCreature } from "./fight.ts";
import { reachOf, walk } from "./movement.ts";
import { endTurn } from "./turns.ts";

/** What a creature can do on its turn, whoever is steering it. */
export type Action =
  | { readonly type: "move"; readonly to: Point }
  | { readonly type: "attack"; readonly attack: string; readonly target: string }
  | { readonly type: "dash" }
  | { readonly type: "use_item"; readonly item: string }
  | { readonly type: "end_turn" };

export const ACTION_SPENT = refuse("You have used your action this turn.");

function checkMove(battle: Battle, self: Creature, to: Point): Checked {
  const { movement } = battle.fight.turn;
  if (movement === 0) return refuse("You have no movement left this turn.");
  const path = reachOf(battle, self, movement).pathTo(to);
  if (!path?.length) return refuse("You cannot get there this turn.");
  return () => walk(battle, self, path);
}

function checkAttack(battle: Battle, self: Creature, attackId: string, targetId: string): Checked {
  const attack = sheetOf(battle.content, self.build).attacks.find(({ id }) => id === attackId);
  const target = creatureIn(battle, targetId);
  if (!attack) return refuse("You have no such attack.");
  if (!target || !areFoes(self, target) || target.life.state === "dead" || !canSee(battle.board, self.at, target.at)) {
    return refuse("You see no such foe.");
  }
  return checkReach(battle, self, attack, target) ?? (() => resolveAttack(battle, self, attack, target));
}

/** Charges a deed to the turn's action or bonus action. */
function costing(battle: Battle, cost: "action" | "bonus", checked: Checked): Checked {
  const { turn } = battle.fight;
  if (!turn[cost]) return ACTION_SPENT;
  if (isRefusal(checked)) return checked;
  return () => {
    turn[cost] = false;
    checked();
  };
}

/** The one check of an action by the creature whose turn it is. */
export function checkAction(battle: Battle, action: Action): Checked {
  const self = activeCreature(battle);
  const { turn } = battle.fight;
  switch (action.type) {
    case "move":
      return checkMove(battle, self, action.to);
    case "attack":
      return costing(battle, "action", checkAttack(battle, self, action.attack, action.target));
    case "dash":
      return costing(battle, "action", () => {
        turn.movement += speedInTiles({ scene: battle, self });
        battle.emit({ type: "dashed", who: self.id });
      });
    case "use_item":
      return costing(battle, turn.bonus ? "bonus" : "action", checkUseItem(battle, self, action.item));
    case "end_turn":
      return () => endTurn(battle);
  }
}
