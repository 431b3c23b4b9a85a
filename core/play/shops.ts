/** What shops have and what they ask. Only the party's own dealings with one are stored. */
import type { Point } from "../math/grid.ts";
import { countIn, type Stack } from "../rules/items/bag.ts";
import type { ItemDef } from "../rules/items/item.ts";
import { DAY, HOUR } from "../world/clock.ts";
import { type Game, heroOf } from "./game.ts";

/** The hour at which shelves are filled, and what the party sold is gone. */
const RESTOCK_HOUR = 5;

export interface ShopDef {
  readonly id: string;
  /** Those of the buildings that sell this stock. */
  readonly purposes: readonly string[];
  readonly stock: readonly {
    /** That of the smallest settlement that has these. */
    readonly tier: number;
    /** Of each, in a day. */
    readonly count: number;
    readonly items: readonly string[];
  }[];
}

/** The party's dealings with one shop. */
export interface Ledger {
  /** The trading day that `bought` and `sold` are of. */
  readonly day: number;
  readonly bought: Stack[];
  readonly sold: Stack[];
  /** The per cent that haggling took off. It is 0 if that failed, and null until it is tried. */
  discount: number | null;
}

export interface Shop {
  readonly id: string;
  readonly name: string;
  /** A full day's stock, by item. */
  readonly stock: ReadonlyMap<string, number>;
  /** Today's. It is the state's own only once a deal has stored it. */
  readonly ledger: Ledger;
}

function ledgerOf({ state }: Game, id: string): Ledger {
  const day = Math.floor((state.clock + DAY - RESTOCK_HOUR * HOUR) / DAY);
  const kept = state.ledgers[id];
  return kept?.day === day ? kept : { day, bought: [], sold: [], discount: kept?.discount ?? null };
}

/** What a building of some purpose sells in a settlement of some tier. */
function stockFor({ content }: Game, purpose: string, tier: number): Map<string, number> {
  const lines = [...content.shops.values()].flatMap(({ purposes, stock }) => purposes.includes(purpose) ? stock : []);
  const stock = new Map<string, number>();
  for (const { items, count } of lines.filter((line) => tier <= line.tier)) {
    for (const item of items) stock.set(item, (stock.get(item) ?? 0) + count);
  }
  return stock;
}

/** The shop that covers a tile, which is the hero's unless one is given. */
export function shopAt(game: Game, { x, y }: Point = heroOf(game).at): Shop | undefined {
  const building = game.ground.buildingAt(x, y);
  const town = building && game.ground.settlementAt(x, y);
  if (!building || !town) return undefined;
  const stock = stockFor(game, building.purpose, town.tier);
  const id = `${town.id}/${building.id}`;
  return stock.size > 0 ? { id, name: building.name, stock, ledger: ledgerOf(game, id) } : undefined;
}

/** Asking rounds up and paying rounds down, so that no round of deals ends in profit. */
export function askingPrice({ cost_fang }: ItemDef, { discount }: Ledger): number {
  return Math.ceil(cost_fang * (100 - (discount ?? 0)) / 100);
}

/** What a shop pays for one, and takes to give it back. */
export function resalePrice({ cost_fang }: ItemDef): number {
  return Math.floor(cost_fang / 2);
}

export function stockLeft({ stock, ledger }: Shop, item: string): number {
  return Math.max(0, (stock.get(item) ?? 0) - countIn(ledger.bought, item));
}
