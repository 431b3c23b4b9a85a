/** What someone is good for, in a few words, told from their gear, traits and powers. */
import { type EffectType, includesEffect } from "../../rules/effects/effect.ts";
import type { PowerDef, Scope } from "../../rules/powers/power.ts";
import type { Card } from "./cards.ts";

const FRIENDLY: readonly Scope[] = ["ally", "other_ally", "all_allies", "party"];
/** The most that a weapon's dice can come to, from which its blows count as heavy. */
const HEAVY_BLOW = 12;

function isForFriends({ target, area }: PowerDef): boolean {
  return FRIENDLY.includes(target) || area?.affects === "allies";
}

function isForFoes(power: PowerDef): boolean {
  return !isForFriends(power) && (power.target !== "self" || power.area !== undefined);
}

/** Those that most set one recruit apart from another come first. */
export function strengthsOf({ sheet, powers, attacks }: Card): string[] {
  const can = (fits: (power: PowerDef) => boolean, ...types: EffectType[]) =>
    powers.some((power) => fits(power) && types.some((type) => includesEffect(power.effects, type)));
  const weapon = attacks[0]?.attack;
  const shoots = weapon?.tags.includes("ranged");
  const strengths = {
    "heals": can(isForFriends, "heal"),
    "holds the line": !shoots && sheet.wearing.some((worn) => worn !== "light"),
    "hits hard": weapon && weapon.dice.count * weapon.dice.sides >= HEAVY_BLOW,
    "shoots": shoots,
    "summons": can(() => true, "summon"),
    "aids allies": can(isForFriends, "condition", "temp_hp"),
    "blasts groups": can((power) => isForFoes(power) && power.area !== undefined, "damage"),
    "sneaks": sheet.skills.includes("stealth"),
    "hinders foes": can(isForFoes, "condition"),
  };
  return Object.entries(strengths).flatMap(([words, holds]) => holds ? [words] : []);
}
