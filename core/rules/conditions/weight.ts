/** How much a condition matters, for the AI to set beside damage. */
import { sum } from "../../math/dice.ts";
import type { Effect } from "../effects/effect.ts";
import { diceAt, type Growing } from "../effects/growth.ts";
import type { Flag, Modifier, Stat } from "../effects/modifier.ts";
import type { Trigger } from "../effects/trait.ts";
import type { ConditionDef } from "./condition.ts";

/** A creature's turn is worth this share of its health. All else here is in turns, or in hit points. */
const TURN_WORTH = 0.35;
const TURNS = { edge: 0.35, slight: 0.06, trigger: 0.2, aura: 0.3, defence: 0.15, least: 0.08 };
const TURNS_PER_POINT: Readonly<Partial<Record<Stat, number>>> = {
  attack: 0.08,
  ac: 0.08,
  attacks_against: -0.08,
  attacks: 0.4,
  crit_range: 0.05,
  power_dc: 0.06,
  save: 0.03,
  speed_ft: 0.005,
};
const FLAG_TURNS: Readonly<Partial<Record<Flag, number>>> = {
  no_actions: 1,
  helpless: 0.3,
  no_movement: 0.25,
  unseen: 0.5,
};
/** Blows given or taken in a round, for what adds to each. */
const BLOWS = 1.2;
/** For an amount that is the name of a number. */
const USUAL_AMOUNT = 3;

interface Weight {
  readonly turns: number;
  readonly hp: number;
}

function meanOf(growing: Growing, level: number): number {
  const { count, sides, bonus } = diceAt(growing, level);
  return count * (sides + 1) / 2 + bonus;
}

/** What it does for its bearer, or, with `sign` at -1 for an affliction, against them. */
function weighModifier(modifier: Modifier, sign: number, level: number): Weight {
  const inTurns = (turns: number) => ({ turns, hp: 0 });
  switch (modifier.type) {
    case "bonus": {
      const amount = sign * (typeof modifier.amount === "number" ? modifier.amount : USUAL_AMOUNT);
      if (modifier.to !== "damage" && modifier.to !== "damage_taken") {
        return inTurns(amount * (TURNS_PER_POINT[modifier.to] ?? 0));
      }
      return { turns: 0, hp: BLOWS * (modifier.to === "damage" ? amount : -amount) };
    }
    case "bonus_die":
      return inTurns(sign * meanOf(modifier, level) * (TURNS_PER_POINT[modifier.to] ?? 0));
    case "advantage":
    case "disadvantage": {
      const helps = (modifier.type === "advantage") !== (modifier.on === "attacks_against");
      return inTurns((helps ? sign : -sign) * (modifier.on.startsWith("attack") ? TURNS.edge : TURNS.slight));
    }
    case "extra_damage":
      return { turns: 0, hp: sign * BLOWS * meanOf(modifier, level) };
    case "immune":
    case "resistant":
    case "weak":
      return inTurns(TURNS.defence * Math.min(3, modifier.to.length));
    case "flag":
      return inTurns(FLAG_TURNS[modifier.flag] ?? TURNS.slight);
    default:
      return inTurns(TURNS.slight);
  }
}

function weighTrigger({ effects }: Trigger, level: number): Weight[] {
  return effects.map((effect: Effect) =>
    "dice" in effect
      ? { turns: 0, hp: meanOf(effect, level) }
      : { turns: effect.type === "cure" ? 0 : TURNS.trigger, hp: 0 }
  );
}

/** By condition, and then by level. */
const weights = new WeakMap<ConditionDef, Weight[]>();

function weigh({ kind, modifiers, triggers, aura }: ConditionDef, level: number): Weight {
  const parts = [
    ...modifiers.map((modifier) => weighModifier(modifier, kind === "buff" ? 1 : -1, level)),
    ...triggers.flatMap((trigger) => weighTrigger(trigger, level)),
    { turns: aura ? TURNS.aura : 0, hp: 0 },
  ];
  return { turns: sum(parts.map(({ turns }) => turns)), hp: sum(parts.map(({ hp }) => hp)) };
}

/** In hit points, for one turn of it on a creature of some health and level. It is above 0 for either kind. */
export function turnWorthOf(def: ConditionDef, health: number, level: number): number {
  const known = weights.get(def) ?? [];
  weights.set(def, known);
  const { turns, hp } = known[level] ??= weigh(def, level);
  const turn = TURN_WORTH * health;
  return Math.max(TURNS.least * turn, Math.min(1, turns) * turn + hp);
}
