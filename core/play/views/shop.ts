/** A shop's counter, as one member sees it. */
import { entry } from "../../math/table.ts";
import { checkTest } from "../../rules/checks.ts";
import { chanceToReach } from "../../rules/d20.ts";
import { explainTest } from "../../rules/effects/itemise.ts";
import { plainPiece } from "../../rules/items/bag.ts";
import { cutFor } from "../../rules/items/fit.ts";
import type { Holding } from "../../rules/items/holdings.ts";
import { resalePrice } from "../../rules/items/prices.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { reputationIn } from "../../society/standing.ts";
import { type Deal, HAGGLES } from "../commands/trade.ts";
import { treatmentPrice } from "../commands/treatment.ts";
import { type Game, partyOf } from "../game.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { askingPrice, markUp, reputationPercent, shopAt, stockLeft, whyShut } from "../townsfolk/shops.ts";
import { type Belonging, belongingOf } from "./belongings.ts";

export interface Ware {
  readonly thing: Belonging;
  /** Of one. */
  readonly price: number;
  readonly deal: Exclude<Deal, { type: "haggle" | "treat" }>;
}

export interface ShopView {
  readonly name: string;
  /** The per cent added to prices by the party's name in the town, and by that and haggling together. */
  readonly percent: { readonly reputation: number; readonly total: number };
  /** At a healer's: what treating the member would cost, which is 0 if they are well. */
  readonly treatment?: number;
  readonly buy: readonly Ware[];
  /** What is in the member's bag. */
  readonly sell: readonly Ware[];
  readonly buy_back: readonly Ware[];
  /** In per cent, or null while haggling is untried. */
  readonly discount: number | null;
  readonly haggles: readonly (typeof HAGGLES[number] & { readonly chance: number; readonly reasons: string[] })[];
}

/** There is none outside a shop, in a shut one, or in a fight. */
export function observeShop(game: Game, who: string): ShopView | undefined {
  const { content } = game;
  const member = partyOf(game).find(({ id }) => id === who);
  const shop = game.state.fight ? undefined : shopAt(game);
  if (!member || !shop || whyShut(game, shop)) return undefined;
  const { name, stock, ledger } = shop;
  const sheet = sheetOf(content, member.build);
  const thingOf = (holding: Holding) => belongingOf(content, sheet, holding);
  const secondHand = (type: "sell" | "buy_back") =>
    (type === "sell" ? member.bag : ledger.sold).map((stack, which): Ware => {
      const thing = thingOf({ which, piece: plainPiece(stack), count: stack.count });
      return { thing, price: resalePrice(thing.item), deal: { type, item: stack.item, which } };
    });
  const scene = sceneOf(game);
  return {
    name,
    percent: { reputation: reputationPercent(reputationIn(game, shop.town)), total: markUp(game, shop) },
    treatment: treatmentPrice(game, member, shop),
    buy: [...stock.keys()].map((item, which) => {
      const def = entry(content.items, item);
      const thing = thingOf({ which, piece: cutFor(def, sheet.size), count: stockLeft(shop, item) });
      return { thing, price: askingPrice(game, shop, def.cost_fang), deal: { type: "buy", item } };
    }),
    sell: secondHand("sell"),
    buy_back: secondHand("buy_back"),
    discount: ledger.discount,
    haggles: HAGGLES.map((haggle) => {
      const test = checkTest(scene, member, haggle.skill);
      return { ...haggle, chance: chanceToReach(test, haggle.dc), reasons: explainTest(test, `DC ${haggle.dc}`) };
    }),
  };
}
