/** Sorting and filters. They change what is shown, and never the bag itself. */
import type { Belonging } from "@theriapolis/core";
import type { ItemDef } from "../../../../core/rules/items/item.ts";

export const FILTERS = { all: "All", arms: "Arms", wear: "Wear", supplies: "Supplies", other: "Other" } as const;
export const ORDERS = { kind: "Kind", newest: "Newest", name: "Name", weight: "Weight", price: "Price" } as const;

export type Filter = keyof typeof FILTERS;
export type Order = keyof typeof ORDERS;

function shelfOf(item: ItemDef): Filter {
  switch (item.kind) {
    case "weapon":
    case "enhancer":
      return "arms";
    case "armor":
    case "shield":
      return "wear";
    case "consumable":
      return "supplies";
    case "gear":
      return item.slot ? "wear" : "other";
  }
}

const rankOf = ({ item }: Belonging): number => Object.keys(FILTERS).indexOf(shelfOf(item));
const byName = (a: Belonging, b: Belonging): number => a.name.localeCompare(b.name, "en");

const COMPARISONS: Readonly<Record<Order, (a: Belonging, b: Belonging) => number>> = {
  kind: (a, b) => rankOf(a) - rankOf(b) || a.item.kind.localeCompare(b.item.kind, "en") || byName(a, b),
  newest: (a, b) => Number(b.which) - Number(a.which),
  name: byName,
  weight: (a, b) => b.pounds * b.count - a.pounds * a.count,
  price: (a, b) => b.item.cost_fang - a.item.cost_fang,
};

/** What is in the bag rather than in use. Each thing keeps the `which` that commands know it by. */
export function arrange(belongings: readonly Belonging[], filter: Filter, order: Order): Belonging[] {
  return belongings
    .filter(({ which, item }) => typeof which === "number" && (filter === "all" || shelfOf(item) === filter))
    .sort(COMPARISONS[order]);
}

/** For a list in order of kind: the name of the shelf that begins at a place in it, if one does. */
export function shelfBegunAt(things: readonly Belonging[], place: number): string | undefined {
  const [before, here] = [things[place - 1], things[place]].map((thing) => thing && shelfOf(thing.item));
  return here && here !== before ? FILTERS[here] : undefined;
}
