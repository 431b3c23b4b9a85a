import { type Ability, abilityModifier } from "../abilities.ts";
import { naturalDice, type NaturalWeapon } from "../effects/natural_weapon.ts";
import { ENHANCER_SLOTS } from "../items/equipment.ts";
import type { Weapon } from "../items/item.ts";
import type { Attack, BareSheet } from "../sheet.ts";
import { SIZE_RULES } from "../size.ts";
import type { Gear, Worn } from "./gear.ts";

export interface Wielder extends Pick<BareSheet, "size" | "level" | "scores" | "proficiency" | "trainings" | "traits"> {
  readonly gear: Gear;
  readonly grip: 1 | 2;
  /** What its class attacks with in place of Strength or Dexterity, if anything. */
  readonly attackAbility: Ability | undefined;
}

const UNARMED: NaturalWeapon = {
  name: "Fist",
  icon: "punch",
  damage: { count: 0, sides: 1, bonus: 1 },
  type: "bludgeoning",
  scaling_levels: [],
};

function isWeapon(worn: Worn | undefined): worn is Worn<Weapon> {
  return worn?.def.kind === "weapon";
}

/** The parts of an attack that come from the wielder's ability and training, and from the state of what is used. The ability is the first term of each sum. */
function skillWith(
  wielder: Wielder,
  ability: Ability,
  trained: boolean,
  { name, damage }: Pick<Weapon, "name" | "damage">,
  worn: Worn | undefined,
): Pick<Attack, "name" | "toHit" | "dice" | "damageBonus" | "drawbacks" | "critRange" | "onHit"> {
  const fromAbility = { label: ability, value: abilityModifier(wielder.scores[ability]) };
  const edge = worn?.def.kind === "weapon" || worn?.def.kind === "enhancer" ? worn.def : undefined;
  const label = worn?.name ?? name;
  return {
    name,
    toHit: [fromAbility, { label: "Proficiency", value: trained ? wielder.proficiency : 0 }, {
      label,
      value: edge?.to_hit ?? 0,
    }],
    dice: { ...damage, bonus: 0 },
    damageBonus: [
      fromAbility,
      { label: name, value: damage.bonus },
      { label, value: edge?.kind === "enhancer" ? edge.damage_bonus : 0 },
      ...worn ? [worn.wear] : [],
    ],
    drawbacks: [...trained ? [] : ["Untrained weapon"], ...worn && !worn.fits ? ["Wrong size"] : []],
    critRange: edge?.crit_range ?? 0,
    onHit: edge?.on_hit ?? [],
  };
}

function weaponAttack(wielder: Wielder, worn: Worn<Weapon>, hands: 1 | 2): Attack {
  const { def: weapon, name } = worn;
  const { properties } = weapon;
  const ranged = properties.includes("ranged");
  const nimble = ranged || (properties.includes("finesse") && wielder.scores.DEX > wielder.scores.STR);
  const ability = wielder.attackAbility ?? (nimble ? "DEX" : "STR");
  const heavier = hands === 2 ? weapon.damage_versatile : undefined;
  const trained = wielder.trainings.includes(weapon.proficiency);
  const reach = SIZE_RULES[wielder.size].reach + (properties.includes("reach") ? 1 : 0);
  const [range, longRange] = ranged && weapon.range_tiles || [reach, reach];
  const tags = ranged ? properties : ["melee" as const, ...properties.filter((tag) => tag !== "thrown")];
  return {
    id: "main_hand",
    icon: weapon.icon,
    tags: heavier ? ["weapon", ...tags, "two_handed"] : ["weapon", ...tags],
    ...skillWith(wielder, ability, trained, { name, damage: heavier ?? weapon.damage }, worn),
    type: weapon.damage_type,
    range,
    longRange,
  };
}

/** A throw is made with one hand, and with the same ability as a blow. */
function thrownAttack(wielder: Wielder, worn: Worn<Weapon>): Attack[] {
  const { properties, range_tiles } = worn.def;
  if (!properties.includes("thrown") || !range_tiles) return [];
  const [range, longRange] = range_tiles;
  const tags: Attack["tags"] = ["weapon", "ranged", ...properties];
  const name = `${worn.name}, thrown`;
  return [{ ...weaponAttack(wielder, worn, 1), id: "thrown", name, tags, range, longRange, throws: true }];
}

/** With a light weapon in each hand, the second strikes without its ability's bonus to damage, though not its penalty. */
function offHandAttack(wielder: Wielder, main: Weapon): Attack[] {
  const { off_hand: worn } = wielder.gear;
  if (!isWeapon(worn) || !main.properties.includes("light")) return [];
  const blow = weaponAttack(wielder, worn, 1);
  const [fromAbility, ...rest] = blow.damageBonus;
  const damageBonus = fromAbility!.value < 0 ? blow.damageBonus : rest;
  return [{ ...blow, id: "off_hand", name: `${worn.name}, off hand`, tags: [...blow.tags, "off_hand"], damageBonus }];
}

function naturalAttack(wielder: Wielder, id: string, weapon: NaturalWeapon): Attack {
  const { size, scores, traits, trainings, gear, level } = wielder;
  const { reach } = SIZE_RULES[size];
  const usual = wielder.attackAbility ?? "STR";
  const nimble = scores.DEX > scores[usual] && traits.some(({ grants }) => grants?.nimble_natural_weapons);
  const worn = weapon.part && gear[ENHANCER_SLOTS[weapon.part]];
  const enhancer = worn?.def.kind === "enhancer" && worn.def.part === weapon.part ? worn.def : undefined;
  const grown = { name: weapon.name, damage: naturalDice(weapon, level) };
  return {
    id,
    icon: weapon.icon,
    tags: ["natural", "melee"],
    ...skillWith(wielder, nimble ? "DEX" : usual, trainings.includes("natural"), grown, enhancer && worn),
    type: enhancer?.damage_type ?? weapon.type,
    range: reach,
    longRange: reach,
  };
}

/** The wielded weapon first, then teeth, claws and horns. Someone with none of those still has fists. */
export function characterAttacks(wielder: Wielder): Attack[] {
  const natural: Attack[] = [];
  for (const { id, natural_weapon } of wielder.traits) {
    if (natural_weapon) natural.push(naturalAttack(wielder, id, natural_weapon));
  }
  if (natural.length === 0) natural.push(naturalAttack(wielder, "unarmed", UNARMED));
  const { main_hand: worn, off_hand } = wielder.gear;
  if (!isWeapon(worn)) return isWeapon(off_hand) ? [weaponAttack(wielder, off_hand, 1), ...natural] : natural;
  return [
    weaponAttack(wielder, worn, off_hand ? 1 : wielder.grip),
    ...offHandAttack(wielder, worn.def),
    ...natural,
    ...thrownAttack(wielder, worn),
  ];
}
