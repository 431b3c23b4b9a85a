import { type Ability, abilityModifier } from "../abilities.ts";
import type { ClassDef } from "../content.ts";
import type { NaturalWeapon } from "../effects/trait.ts";
import type { ItemDef, Weapon } from "../items/item.ts";
import type { Attack, Sheet } from "../sheet.ts";
import { SIZE_RULES } from "../size.ts";

export interface Wielder extends Pick<Sheet, "size" | "scores" | "proficiency" | "wearing" | "traits"> {
  readonly classDef: ClassDef;
  readonly mainHand?: ItemDef;
  readonly offHand?: ItemDef;
}

const UNARMED: NaturalWeapon = {
  name: "Fist",
  icon: "punch",
  damage: { count: 0, sides: 1, bonus: 1 },
  type: "bludgeoning",
};

/** The parts of an attack that come from the wielder's ability and training. */
function skillWith(
  wielder: Wielder,
  ability: Ability,
  trained: boolean,
  weapon: Pick<Weapon, "name" | "damage">,
): Pick<Attack, "name" | "toHit" | "dice" | "damageBonus" | "drawbacks"> {
  const fromAbility = { label: ability, value: abilityModifier(wielder.scores[ability]) };
  const drawbacks = trained ? [] : ["Untrained weapon"];
  if (wielder.wearing.some((worn) => !wielder.classDef.armor_proficiencies.includes(worn))) {
    drawbacks.push("Untrained in armour");
  }
  return {
    name: weapon.name,
    toHit: [fromAbility, { label: "Proficiency", value: trained ? wielder.proficiency : 0 }],
    dice: { ...weapon.damage, bonus: 0 },
    damageBonus: [{ label: weapon.name, value: weapon.damage.bonus }, fromAbility],
    drawbacks,
  };
}

function weaponAttack(wielder: Wielder, weapon: Weapon): Attack {
  const { properties } = weapon;
  const ranged = properties.includes("ranged");
  const nimble = ranged || (properties.includes("finesse") && wielder.scores.DEX > wielder.scores.STR);
  const damage = !wielder.offHand && weapon.damage_versatile || weapon.damage;
  const trained = wielder.classDef.weapon_proficiencies.includes(weapon.proficiency);
  const reach = SIZE_RULES[wielder.size].reach + (properties.includes("reach") ? 1 : 0);
  const [range, longRange] = ranged && weapon.range_tiles || [reach, reach];
  return {
    id: "main_hand",
    onHit: weapon.on_hit,
    icon: weapon.icon,
    tags: ranged ? ["weapon", ...properties] : ["weapon", "melee", ...properties.filter((tag) => tag !== "thrown")],
    ...skillWith(wielder, nimble ? "DEX" : "STR", trained, { name: weapon.name, damage }),
    type: weapon.damage_type,
    range,
    longRange,
  };
}

/** A throw is made with one hand, and with the same ability as a blow. */
function thrownAttack(wielder: Wielder, weapon: Weapon): Attack[] {
  if (!weapon.properties.includes("thrown") || !weapon.range_tiles) return [];
  const blow = weaponAttack(wielder, { ...weapon, damage_versatile: undefined });
  const [range, longRange] = weapon.range_tiles;
  const tags: Attack["tags"] = ["weapon", "ranged", ...weapon.properties];
  return [{
    ...blow,
    id: "thrown",
    name: `Thrown ${weapon.name.toLowerCase()}`,
    tags,
    range,
    longRange,
    throws: weapon.id,
  }];
}

/** With a light weapon in each hand, the second strikes without its ability's bonus to damage, though not its penalty. */
function offHandAttack(wielder: Wielder, main: Weapon): Attack[] {
  const { offHand } = wielder;
  if (offHand?.kind !== "weapon" || !main.properties.includes("light")) return [];
  const blow = weaponAttack(wielder, offHand);
  const damageBonus = blow.damageBonus.filter(({ label, value }) => label === offHand.name || value < 0);
  return [{
    ...blow,
    id: "off_hand",
    name: `Off-hand ${offHand.name.toLowerCase()}`,
    tags: [...blow.tags, "off_hand"],
    damageBonus,
  }];
}

function naturalAttack(wielder: Wielder, id: string, weapon: NaturalWeapon): Attack {
  const { reach } = SIZE_RULES[wielder.size];
  return {
    id,
    icon: weapon.icon,
    tags: ["natural", "melee"],
    onHit: [],
    ...skillWith(wielder, "STR", wielder.classDef.weapon_proficiencies.includes("natural"), weapon),
    type: weapon.type,
    range: reach,
    longRange: reach,
  };
}

/** The wielded weapon first, then teeth, claws and horns. Someone with none of those still has fists. */
export function characterAttacks(wielder: Wielder): Attack[] {
  const natural = wielder.traits.flatMap(({ id, natural_weapon }) =>
    natural_weapon ? [naturalAttack(wielder, id, natural_weapon)] : []
  );
  if (natural.length === 0) natural.push(naturalAttack(wielder, "unarmed", UNARMED));
  const { mainHand: weapon } = wielder;
  if (weapon?.kind !== "weapon") return natural;
  return [
    weaponAttack(wielder, weapon),
    ...offHandAttack(wielder, weapon),
    ...natural,
    ...thrownAttack(wielder, weapon),
  ];
}
