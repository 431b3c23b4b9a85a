/** What tempering adds to arms and armour. It adds nothing to their price. */
import type { Dice } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import type { Piece } from "./bag.ts";
import type { ItemDef } from "./item.ts";

export const MOST_TEMPER = 3;
export const TEMPERED_KINDS = ["weapon", "enhancer", "armor", "shield"] as const;

function tempered(def: ItemDef, temper: number): ItemDef {
  const keener = (dice: Dice) => ({ ...dice, bonus: dice.bonus + temper });
  switch (def.kind) {
    case "weapon":
      return {
        ...def,
        to_hit: def.to_hit + temper,
        damage: keener(def.damage),
        damage_versatile: def.damage_versatile && keener(def.damage_versatile),
      };
    case "enhancer":
      return { ...def, to_hit: def.to_hit + temper, damage_bonus: def.damage_bonus + temper };
    case "armor":
    case "shield":
      return { ...def, ac: def.ac + temper };
    case "consumable":
    case "gear":
      return def;
  }
}

/** A piece's kind, with the numbers that this piece has. */
export function defOf(content: RulesContent, { item, temper }: Piece): ItemDef {
  const def = entry(content.items, item);
  return temper ? tempered(def, temper) : def;
}
