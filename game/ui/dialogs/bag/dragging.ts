/** What dropping the dragged thing on each part of the dialog would do. */
import type { Slot } from "../../../../core/rules/items/item.ts";
import type { DropTarget } from "../../parts/drop_target.ts";
import type { Rummage, Use } from "./rummage.ts";
import type { Filled } from "./spots.ts";
import { dropping, equipping, giving, stowing, taking } from "./uses.ts";

/** A drop that would be refused is still taken, so that it can say why. */
function target(rummage: Rummage, useOf: (dragged: Filled) => Use | false | undefined): DropTarget {
  const dragged = rummage.dragged.value;
  const use = dragged && useOf(dragged);
  if (!use) return {};
  return {
    "data-drop": use.refused ? "refused" : "welcome",
    onDragOver: (event) => event.preventDefault(),
    onDrop(event) {
      event.preventDefault();
      rummage.dragged.value = undefined;
      rummage.attempt(use);
    },
  };
}

export function dropOnSlot(rummage: Rummage, slot: Slot): DropTarget {
  return target(rummage, (spot) => spot.slot !== slot && equipping(rummage, spot, slot));
}

/** Anywhere on the portrait is as good as the usual slot. */
export function dropOnPortrait(rummage: Rummage): DropTarget {
  return target(rummage, (spot) => !spot.slot && spot.thing.slots.length > 0 && equipping(rummage, spot));
}

export function dropOnBag(rummage: Rummage): DropTarget {
  return target(rummage, (spot) => spot.pile ? taking(rummage, spot, spot.pile) : spot.slot && stowing(rummage, spot));
}

export function dropOnGround(rummage: Rummage): DropTarget {
  return target(rummage, (spot) => !spot.pile && dropping(rummage, spot));
}

export function dropOnMember(rummage: Rummage, id: string): DropTarget {
  const taker = rummage.session.latest.value.party.find((member) => member.id === id);
  return target(
    rummage,
    (spot) => !spot.pile && id !== rummage.member.value.id && taker && giving(rummage, spot, taker),
  );
}
