/** What shops have and what they ask. Only the party's own dealings with one are stored. */
import { contains, type Point } from "../../math/grid.ts";
import { clamp } from "../../math/scalar.ts";
import { entry } from "../../math/table.ts";
import { countIn, type Stack } from "../../rules/items/bag.ts";
import { MOST_MARK_UP } from "../../rules/items/prices.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Person } from "../../society/people/person.ts";
import { workOf } from "../../society/people/ties.ts";
import { isAsleep, isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { reputationIn } from "../../society/standing.ts";
import { DAY, HOUR } from "../../world/clock.ts";
import type { Building } from "../../world/tiles/chunk.ts";
import { type Game, heroOf } from "../game.ts";

/** The per cent added for each point of a bad name, and taken off for each point of a good one. */
const PERCENT_PER_POINT = { bad: 0.5, good: 0.25 };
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
  readonly building: Building;
  readonly town: string;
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
  return stock.size > 0
    ? { id, name: building.name, building, town: town.id, stock, ledger: ledgerOf(game, id) }
    : undefined;
}

/** Those who work there, the keeper first. */
function staffOf({ census, content }: Game, { town, building }: Shop): Person[] {
  const isKeeper = ({ trade }: Person) => Number(entry(content.trades, trade).duty === "keeper");
  return census.folkOf(town).residents.filter((person) => workOf(person) === building.id)
    .sort((a, b) => isKeeper(b) - isKeeper(a) || a.tier - b.tier);
}

/** Whoever is there to serve. */
export function keeperOf(game: Game, shop: Shop): Person | undefined {
  return staffOf(game, shop).find((person) => {
    const presence = whereIs(game, person);
    return isAtLarge(game, person.id) && contains(shop.building, presence.at.x, presence.at.y) &&
      !isAsleep(presence) && presence.activity !== "fleeing";
  });
}

/** The hours on its sign, which allow the keeper one to get there. A shop with no staff has none. */
export function signHours(game: Game, shop: Shop): readonly [number, number] | undefined {
  const [keeper] = staffOf(game, shop);
  if (!keeper) return undefined;
  const [from, to] = entry(game.content.trades, keeper.trade).hours;
  return [from + 1, to];
}

/** Why there is no trading in a shop now. */
export function whyShut(game: Game, shop: Shop): Refusal | undefined {
  const hours = signHours(game, shop);
  // A pack's shop with no post in its drawing keeps an honesty box.
  if (!hours || keeperOf(game, shop)) return undefined;
  if (!staffOf(game, shop).some(({ id }) => isAtLarge(game, id))) return refuse("Nobody keeps this shop any more.");
  return refuse(`Nobody is serving. The sign says ${hours[0]}:00 to ${hours[1]}:00.`);
}

/** The per cent added to prices by a reputation, less a haggled discount. */
export function reputationPercent(score: number, discount = 0): number {
  const percent = 0 - Math.trunc(score * PERCENT_PER_POINT[score < 0 ? "bad" : "good"]);
  return clamp(percent - discount, -MOST_MARK_UP.discount, MOST_MARK_UP.surcharge);
}

export function markUp(game: Game, { town, ledger }: Shop): number {
  return reputationPercent(reputationIn(game, town), ledger.discount ?? 0);
}

/** Asking rounds up and paying rounds down, so that no round of deals ends in profit. */
export function askingPrice(game: Game, shop: Shop, fangs: number): number {
  return Math.ceil(fangs * (100 + markUp(game, shop)) / 100);
}

export function stockLeft({ stock, ledger }: Shop, item: string): number {
  return Math.max(0, (stock.get(item) ?? 0) - countIn(ledger.bought, item));
}
