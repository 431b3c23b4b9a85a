import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import type { BodyPart } from "../effects/natural_weapon.ts";
import type { Sheet } from "../sheet.ts";
import type { Piece } from "./bag.ts";
import type { ItemDef, Slot } from "./item.ts";

/** What is in each slot, and so not in the bag. */
export type Equipment = Readonly<Partial<Record<Slot, Piece>>>;

export const ENHANCER_SLOTS: Readonly<Record<BodyPart, Slot>> = {
  fangs: "jaws",
  claws: "paws",
  hooves: "paws",
  antlers: "crown",
  horns: "crown",
};

/** Where an item can go, its usual place first. An enhancer needs a natural weapon to go on. */
export function slotsFor(item: ItemDef, { traits }: Pick<Sheet, "traits">): Slot[] {
  switch (item.kind) {
    case "weapon":
      return item.properties.includes("light") ? ["main_hand", "off_hand"] : ["main_hand"];
    case "shield":
      return ["off_hand"];
    case "armor":
      return ["body"];
    case "enhancer":
      return traits.some(({ natural_weapon }) => natural_weapon?.part === item.part) ? [ENHANCER_SLOTS[item.part]] : [];
    case "gear":
      return item.slot ? [item.slot] : [];
    case "consumable":
      return [];
  }
}

export function without(equipment: Equipment, slot: Slot): Equipment {
  const { [slot]: _removed, ...rest } = equipment;
  return rest;
}

export function needsBothHands(content: RulesContent, piece: Piece | undefined): boolean {
  const def = piece && entry(content.items, piece.item);
  return def?.kind === "weapon" && def.properties.includes("two_handed");
}

/** The slots that must be emptied for a piece to go in one. A two-handed weapon and the other hand push each other out. */
export function slotsCleared(content: RulesContent, equipment: Equipment, slot: Slot, piece: Piece): Slot[] {
  if (slot === "main_hand" && needsBothHands(content, piece)) return [slot, "off_hand"];
  return slot === "off_hand" && needsBothHands(content, equipment.main_hand) ? [slot, "main_hand"] : [slot];
}
