/** Rules text, made from the data that the rules run on. */
import { formatDice, signed } from "../../math/dice.ts";
import type { Trait } from "../content.ts";
import type { ItemDef } from "../items/item.ts";
import type { Amount, Modifier, RollKind, Stat } from "./modifier.ts";
import type { Predicate } from "./predicate.ts";

const STAT_NAMES: Readonly<Record<Stat, string>> = {
  attack: "to hit",
  damage: "damage",
  ac: "AC",
  speed_ft: "ft speed",
  initiative: "initiative",
  crit_range: "to the range of critical hits",
  healing: "to healing from items",
};

const ROLL_NAMES: Readonly<Record<RollKind, string>> = {
  attack: "attacks",
  attacks_against: "attacks against you",
  initiative: "initiative",
  death_save: "death saves",
};

/** An id such as `two_handed` as words. */
export function spoken(id: string): string {
  return id.replaceAll("_", " ");
}

function describePart(part: Predicate): string {
  const text = describePredicate(part);
  return (part.test === "all" || part.test === "any") && part.of.length > 1 ? `(${text})` : text;
}

export function describePredicate(predicate: Predicate): string {
  switch (predicate.test) {
    case "all":
      return predicate.of.map(describePart).join(" and ");
    case "any":
      return predicate.of.map(describePart).join(" or ");
    case "not":
      return `except ${describePart(predicate.of)}`;
    case "hp_below":
      return `when ${predicate.who === "self" ? "you are" : "the foe is"} below ${predicate.percent}% health`;
    case "unhurt":
      return `when ${predicate.who === "self" ? "you are" : "the foe is"} unhurt`;
    case "attack_is":
      return `when the attack is ${spoken(predicate.tag)}`;
    case "has_advantage":
      return "when you have advantage";
    case "unarmoured":
      return "without armour";
    case "wearing":
      return predicate.training === "shields" ? "with a shield" : `in ${predicate.training} armour`;
    case "first_round":
      return "in the first round";
  }
}

function describeAmount(amount: Amount): string {
  return typeof amount === "number" ? signed(amount) : `+${amount}`;
}

function describeChange(modifier: Modifier): string {
  switch (modifier.type) {
    case "bonus":
      return `${describeAmount(modifier.amount)} ${STAT_NAMES[modifier.to]}`;
    case "advantage":
      return `Advantage on ${ROLL_NAMES[modifier.on]}`;
    case "disadvantage":
      return `Disadvantage on ${ROLL_NAMES[modifier.on]}`;
    case "extra_damage":
      return `+${formatDice(modifier.dice)} damage`;
  }
}

export function describeTrait({ modifiers, natural_weapon: weapon }: Omit<Trait, "id">): string {
  const parts = modifiers.map((modifier) =>
    modifier.when ? `${describeChange(modifier)} ${describePredicate(modifier.when)}` : describeChange(modifier)
  );
  if (weapon) parts.unshift(`${weapon.name}: ${formatDice(weapon.damage)} ${weapon.type}`);
  return `${parts.join(". ")}.`;
}

function describeUse(item: ItemDef): string[] {
  switch (item.kind) {
    case "weapon": {
      const twoHands = item.damage_versatile ? ` (${formatDice(item.damage_versatile)} in two hands)` : "";
      const range = item.range_tiles ? [`range ${item.range_tiles.join("/")} tiles`] : [];
      const properties = item.properties.filter((property) => property !== "versatile" && property !== "ranged");
      return [
        `${formatDice(item.damage)} ${item.damage_type}${twoHands}`,
        item.proficiency,
        ...properties.map(spoken),
        ...range,
      ];
    }
    case "armor": {
      const dexterity = item.max_dex === 0 ? "" : ` + DEX${item.max_dex ? ` (up to ${item.max_dex})` : ""}`;
      return [`AC ${item.ac}${dexterity}`, `${item.proficiency} armour`];
    }
    case "shield":
      return [`${signed(item.ac)} AC`];
    case "consumable":
      return [`Heals ${formatDice(item.heals)}`];
    case "gear":
      return [];
  }
}

export function describeItem(item: ItemDef): string {
  return [...describeUse(item), ...(item.tool ? [`tool: ${spoken(item.tool)}`] : [])].join(" · ");
}
