/** Putting things on and taking them off. */
import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import type { Creature } from "../creature.ts";
import { type Checked, refuse } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { addTo, nameOf, type Piece, removeFrom } from "./bag.ts";
import { slotsCleared, slotsFor, without } from "./equipment.ts";
import { equipmentOf, holdingOf, NOT_CARRIED, partWith, type Possession, setEquipment } from "./holdings.ts";
import { type Slot, SLOTS } from "./item.ts";

/** Whatever it pushes out goes in the bag. */
export function putOn(content: RulesContent, self: Creature, piece: Piece, slot: Slot): void {
  let equipment = equipmentOf(self);
  for (const cleared of slotsCleared(content, equipment, slot, piece)) {
    if (equipment[cleared]) addTo(self.bag, equipment[cleared], 1);
    equipment = without(equipment, cleared);
  }
  setEquipment(content, self, { ...equipment, [slot]: piece });
}

/** Left out, the slot is the item's usual one. */
export function checkEquip(scene: Scene, self: Creature, possession: Possession, chosen?: Slot): Checked {
  const { content } = scene;
  const holding = holdingOf(self, possession);
  if (!holding) return NOT_CARRIED;
  const [def, name] = [entry(content.items, holding.piece.item), nameOf(content, holding.piece)];
  const slots = slotsFor(def, sheetOf(content, self.build));
  const slot = chosen ?? slots[0];
  if (def.kind === "enhancer" && slots.length === 0) return refuse(`${self.name} does not fight with ${def.part}.`);
  if (!slot || self.build.kind !== "character") return refuse(`${name} cannot be worn or wielded.`);
  if (!slots.includes(slot)) return refuse(`${name} does not go there.`);
  if (holding.which === slot) return refuse(`${name} is already in use.`);
  return () => {
    partWith(content, self, holding, 1);
    putOn(content, self, holding.piece, slot);
    scene.emit({ type: "equipped", who: self.id, item: name });
  };
}

export function checkUnequip(scene: Scene, self: Creature, { item, which }: Possession): Checked {
  const equipment = equipmentOf(self);
  const holding = holdingOf(self, { item, which: which ?? SLOTS.find((slot) => equipment[slot]?.item === item) });
  if (!holding) return NOT_CARRIED;
  if (typeof holding.which === "number") return refuse("That is not in use.");
  return () => {
    partWith(scene.content, self, holding, 1);
    addTo(self.bag, holding.piece, 1);
    scene.emit({ type: "unequipped", who: self.id, item: nameOf(scene.content, holding.piece) });
  };
}

export function checkGrip({ content }: Scene, self: Creature, hands: 1 | 2): Checked {
  const { build } = self;
  if (hands !== 1 && hands !== 2) return refuse("A grip is of 1 or 2 hands.");
  const { main_hand, off_hand } = equipmentOf(self);
  const def = main_hand && entry(content.items, main_hand.item);
  if (build.kind !== "character" || def?.kind !== "weapon" || !def.damage_versatile) {
    return refuse("Only a versatile weapon has two grips.");
  }
  return hands === 2 && off_hand ? refuse("The other hand is full.") : () => self.build = { ...build, grip: hands };
}

/** Takes the weapon from a creature's hand, and draws another of its kind if the bag has one. */
export function letFly(content: RulesContent, self: Creature): Piece {
  const equipment = equipmentOf(self);
  const thrown = equipment.main_hand!;
  setEquipment(content, self, without(equipment, "main_hand"));
  const spare = holdingOf(self, thrown);
  if (typeof spare?.which === "number") {
    removeFrom(self.bag, spare.which, 1);
    putOn(content, self, spare.piece, "main_hand");
  }
  return thrown;
}
