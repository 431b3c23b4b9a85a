/** Putting things on and taking them off. */
import { entry } from "../../math/table.ts";
import type { Creature } from "../creature.ts";
import { type Checked, refuse } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import { countIn, removeFrom } from "./bag.ts";
import { slotsFor, withEquipped, without } from "./equipment.ts";
import { type Slot, SLOTS } from "./item.ts";

export const NOT_CARRIED = refuse("You have none of that.");

export function slotsHolding({ build }: Creature, item: string): Slot[] {
  return build.kind === "character" ? SLOTS.filter((slot) => build.equipment[slot] === item) : [];
}

function empty(owner: Creature, slots: readonly Slot[]): void {
  if (owner.build.kind !== "character" || slots.length === 0) return;
  owner.build = { ...owner.build, equipment: slots.reduce(without, owner.build.equipment) };
}

/** Takes some of an item out of a bag. Those in use go last. */
export function partWith(owner: Creature, item: string, count: number): void {
  removeFrom(owner.bag, item, count);
  empty(owner, slotsHolding(owner, item).slice(countIn(owner.bag, item)));
}

/** Left out, the slot is the item's usual one. */
export function checkEquip(scene: Scene, self: Creature, id: string, chosen?: Slot): Checked {
  const { build } = self;
  if (countIn(self.bag, id) === 0) return NOT_CARRIED;
  const item = entry(scene.content.items, id);
  const slots = slotsFor(item);
  const slot = chosen ?? slots[0];
  if (!slot || build.kind !== "character") return refuse(`${item.name} cannot be worn or wielded.`);
  if (!slots.includes(slot)) return refuse(`${item.name} does not go there.`);
  if (build.equipment[slot] === id) return refuse(`${item.name} is already in use.`);
  return () => {
    const others = slotsHolding(self, id).slice(countIn(self.bag, id) - 1);
    self.build = { ...build, equipment: withEquipped(scene.content, build.equipment, slot, id) };
    empty(self, others);
    scene.emit({ type: "equipped", who: self.id, item: item.name });
  };
}

export function checkUnequip(scene: Scene, self: Creature, id: string): Checked {
  if (countIn(self.bag, id) === 0) return NOT_CARRIED;
  const slots = slotsHolding(self, id);
  if (slots.length === 0) return refuse("That is not in use.");
  return () => {
    empty(self, slots);
    scene.emit({ type: "unequipped", who: self.id, item: entry(scene.content.items, id).name });
  };
}
