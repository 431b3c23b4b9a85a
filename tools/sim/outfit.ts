import { entry } from "../../core/math/table.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import type { Creature } from "../../core/rules/creature.ts";
import { addTo } from "../../core/rules/items/bag.ts";
import { slotsFor } from "../../core/rules/items/equipment.ts";
import { cutFor } from "../../core/rules/items/fit.ts";
import { putOn } from "../../core/rules/items/wield.ts";
import { sheetOf } from "../../core/rules/sheet.ts";

/** Gives a character the gear that its class expects by its level, cut to fit, and leaves it rested. */
export function outfitted(content: RulesContent, member: Creature): Creature {
  if (member.build.kind !== "character") return member;
  const sheet = sheetOf(content, member.build);
  const row = entry(content.classes, member.build.class).level_table
    .findLast(({ level, outfit }) => level <= sheet.level && outfit.length > 0);
  for (const { item, count } of row?.outfit ?? []) {
    const def = entry(content.items, item);
    const [piece, slots] = [cutFor(def, sheet.size), slotsFor(def, sheet).slice(0, count)];
    for (const slot of slots) putOn(content, member, piece, slot);
    if (count > slots.length) addTo(member.bag, piece, count - slots.length);
  }
  const { maxHp, maxMp } = sheetOf(content, member.build);
  return Object.assign(member, { hp: maxHp, mp: maxMp });
}
