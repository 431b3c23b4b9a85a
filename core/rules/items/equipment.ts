import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import type { ItemDef, Slot } from "./item.ts";

/** The item in each slot. Equipped items stay in their owner's bag. */
export type Equipment = Readonly<Partial<Record<Slot, string>>>;

/** Where an item can go, its usual place first. */
export function slotsFor(item: ItemDef): Slot[] {
  switch (item.kind) {
    case "weapon":
      return item.properties.includes("light") ? ["main_hand", "off_hand"] : ["main_hand"];
    case "shield":
      return ["off_hand"];
    case "armor":
      return ["body"];
    default:
      return [];
  }
}

export function without(equipment: Equipment, slot: Slot): Equipment {
  const { [slot]: _removed, ...rest } = equipment;
  return rest;
}

function needsBothHands(content: RulesContent, item: string | undefined): boolean {
  const def = item === undefined ? undefined : entry(content.items, item);
  return def?.kind === "weapon" && def.properties.includes("two_handed");
}

/** Puts an item in a slot. A two-handed weapon and whatever is in the other hand push each other out. */
export function withEquipped(content: RulesContent, equipment: Equipment, slot: Slot, item: string): Equipment {
  const next = { ...equipment, [slot]: item };
  if (slot === "body" || !needsBothHands(content, next.main_hand)) return next;
  return without(next, slot === "main_hand" ? "off_hand" : "main_hand");
}
