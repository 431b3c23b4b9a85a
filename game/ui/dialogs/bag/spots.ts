/** The places that the cursor can be on, and how the arrow keys lead between them. */
import type { Belonging, PileView, Point } from "@theriapolis/core";
import type { IconName } from "../../../../content/icon_names.ts";
import type { Slot } from "../../../../core/rules/items/item.ts";

/** A slot, which may be empty, or a row of the bag or of a pile. */
export interface Spot {
  readonly key: string;
  readonly thing?: Belonging;
  readonly slot?: Slot;
  readonly pile?: PileView;
}

export interface Filled extends Spot {
  readonly thing: Belonging;
}

export function isFilled(spot: Spot | undefined): spot is Filled {
  return spot?.thing !== undefined;
}

/** Each slot's cell in a grid round the portrait. */
export const DOLL: Readonly<Record<Slot, Point & { readonly name: string; readonly icon: IconName }>> = {
  crown: { x: 0, y: 0, name: "Crown", icon: "horned-skull" },
  helm: { x: 1, y: 0, name: "Helm", icon: "visored-helm" },
  jaws: { x: 2, y: 0, name: "Jaws", icon: "fangs" },
  cloak: { x: 0, y: 1, name: "Cloak", icon: "cloak" },
  pack: { x: 2, y: 1, name: "Pack", icon: "backpack" },
  main_hand: { x: 0, y: 2, name: "Main hand", icon: "broadsword" },
  off_hand: { x: 2, y: 2, name: "Off hand", icon: "round-shield" },
  paws: { x: 0, y: 3, name: "Paws", icon: "paw-print" },
  body: { x: 1, y: 3, name: "Body", icon: "leather-armor" },
  boots: { x: 2, y: 3, name: "Boots", icon: "boots" },
};

/** The rows lie to the right of the doll, and wrap round from the last to the first. */
export function neighbour(worn: readonly Spot[], rows: readonly Spot[], from: Spot, way: Point): Spot | undefined {
  const cell = (x: number, y: number) => worn.find(({ slot }) => slot && DOLL[slot].x === x && DOLL[slot].y === y);
  if (!from.slot) {
    return way.x < 0 ? cell(2, 2) : rows.at((rows.indexOf(from) + way.y) % rows.length);
  }
  const { x, y } = DOLL[from.slot];
  // The longer strides pass over the portrait.
  const next = [1, 2, 3].map((stride) => cell(x + stride * way.x, y + stride * way.y)).find(Boolean);
  return next ?? (way.x > 0 ? rows[0] : undefined);
}
