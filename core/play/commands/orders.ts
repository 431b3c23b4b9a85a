import { checkGambits, plainGambit, type Tactics } from "../../rules/ai/gambit.ts";
import { reactionsOf } from "../../rules/combat/reactions.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import type { Order } from "./command.ts";

export const NO_TACTICS: Tactics = { automatic: false, gambits: [], withheld: [] };

export function checkOrder({ content, state }: Game, member: Creature, order: Order): Checked {
  const { fight } = state;
  const tactics = member.tactics ?? NO_TACTICS;
  const changing = (change: Partial<Tactics>) => () => member.tactics = { ...tactics, ...change };
  if (order.type === "set_gambits") {
    return checkGambits(content, order.gambits) ?? changing({ gambits: order.gambits.map(plainGambit) });
  }
  if (typeof order.on !== "boolean") return refuse('"on" is true or false.');
  switch (order.type) {
    case "set_automatic":
      return changing({ automatic: order.on });
    case "set_reaction": {
      if (!reactionsOf(content, member).includes(order.reaction)) return refuse(`${member.name} has no such reaction.`);
      const others = tactics.withheld.filter((name) => name !== order.reaction);
      return changing({ withheld: order.on ? others : [...others, order.reaction] });
    }
    case "force_march":
      return () => state.forcedMarch = order.on;
    case "delegate":
      return fight ? () => fight.delegated = order.on : refuse("That is for a fight.");
  }
}
