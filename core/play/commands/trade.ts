/** Buying, selling and haggling in the shop where the hero stands. */
import { entry } from "../../math/table.ts";
import { rollCheck } from "../../rules/checks.ts";
import type { Creature } from "../../rules/creature.ts";
import { addTo, nameOf, removeFrom, type Stack } from "../../rules/items/bag.ts";
import { cutFor } from "../../rules/items/fit.ts";
import { partWith } from "../../rules/items/holdings.ts";
import { whyCannotLift } from "../../rules/items/load.ts";
import { resalePrice, whyTooDear } from "../../rules/items/prices.ts";
import { type Checked, isRefusal, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { goodsOf } from "../surroundings/piles.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { askingPrice, type Shop, shopAt, stockLeft, whyShut } from "../townsfolk/shops.ts";
import { type Parting, receive, sparable, whyNotCount } from "./belongings.ts";
import { checkTreat } from "./treatment.ts";

/** The discount is in per cent. */
export const HAGGLES = [
  { manner: "persuade", skill: "persuasion", dc: 12, discount: 10 },
  { manner: "bluff", skill: "deception", dc: 15, discount: 20 },
] as const;

/** Left out, a count is 1. In buying back, `which` is a place among the things sold. */
export type Deal =
  | { readonly type: "buy"; readonly item: string; readonly count?: number }
  | { readonly type: "buy_back"; readonly item: string; readonly which?: number; readonly count?: number }
  | { readonly type: "sell" } & Parting
  /** Has a healer close a member's wounds and lift what ails them. */
  | { readonly type: "treat" }
  | { readonly type: "haggle"; readonly manner: typeof HAGGLES[number]["manner"] };

type DealOf<Type> = Deal & { readonly type: Type };

function checkPaying(game: Game, member: Creature, stack: Stack, price: number, takeFromShop: () => void): Checked {
  const { content, state } = game;
  const fangs = price * stack.count;
  const tooDear = whyTooDear(fangs, state.fangs);
  if (tooDear) return tooDear;
  return whyCannotLift(content, member, [stack]) ?? (() => {
    takeFromShop();
    state.fangs -= fangs;
    receive(game, member, stack);
    report(game, { type: "bought", who: member.id, goods: goodsOf(game, [stack]), fangs });
  });
}

/** New gear is cut for whoever buys it. */
function checkBuy(game: Game, member: Creature, shop: Shop, { item, count = 1 }: DealOf<"buy">): Checked {
  if (!shop.stock.has(item)) return refuse("That is not sold here.");
  const [def, left] = [entry(game.content.items, item), stockLeft(shop, item)];
  if (left === 0) return refuse(`${def.name} is sold out until morning.`);
  const stack = { ...cutFor(def, sheetOf(game.content, member.build).size), count };
  return whyNotCount(count, left) ??
    checkPaying(
      game,
      member,
      stack,
      askingPrice(game, shop, def.cost_fang),
      () => addTo(shop.ledger.bought, { item }, count),
    );
}

function checkBuyBack(game: Game, member: Creature, { ledger: { sold } }: Shop, deal: DealOf<"buy_back">): Checked {
  const { item, which, count = 1 } = deal;
  const index = sold.findIndex((stack, i) => stack.item === item && (which ?? i) === i);
  const stack = sold[index];
  if (!stack) return refuse("You have sold none of that here today.");
  const price = resalePrice(entry(game.content.items, item));
  return whyNotCount(count, stack.count) ??
    checkPaying(game, member, { ...stack, count }, price, () => removeFrom(sold, index, count));
}

function checkSell(game: Game, member: Creature, { ledger }: Shop, parting: Parting): Checked {
  const { content, state } = game;
  const holding = sparable(game, member, parting);
  if (isRefusal(holding)) return holding;
  const { piece, count } = holding;
  const fangs = count * resalePrice(entry(content.items, piece.item));
  if (fangs === 0) return refuse(`${nameOf(content, piece)} would not fetch a fang.`);
  return () => {
    partWith(content, member, holding, count);
    addTo(ledger.sold, piece, count);
    state.fangs += fangs;
    report(game, { type: "sold", who: member.id, goods: goodsOf(game, [{ ...piece, count }]), fangs });
  };
}

function checkHaggle(game: Game, member: Creature, { ledger }: Shop, { manner }: DealOf<"haggle">): Checked {
  const haggle = HAGGLES.find((one) => one.manner === manner);
  if (!haggle) return refuse(`The manner is one of: ${HAGGLES.map((one) => one.manner).join(", ")}.`);
  if (ledger.discount !== null) return refuse("You have haggled here already.");
  return () => {
    ledger.discount = rollCheck(sceneOf(game), member, haggle.skill, haggle.dc) ? haggle.discount : 0;
    report(game, { type: "haggled", who: member.id, discount: ledger.discount });
  };
}

function checkIn(game: Game, member: Creature, shop: Shop, deal: Deal): Checked {
  switch (deal.type) {
    case "buy":
      return checkBuy(game, member, shop, deal);
    case "buy_back":
      return checkBuyBack(game, member, shop, deal);
    case "sell":
      return checkSell(game, member, shop, deal);
    case "treat":
      return checkTreat(game, member, shop);
    case "haggle":
      return checkHaggle(game, member, shop, deal);
  }
}

export function checkDeal(game: Game, member: Creature, deal: Deal): Checked {
  const shop = shopAt(game);
  if (!shop) return refuse("There is no shop here.");
  const checked = whyShut(game, shop) ?? checkIn(game, member, shop, deal);
  return isRefusal(checked) ? checked : () => {
    game.state.ledgers[shop.id] = shop.ledger;
    checked();
  };
}
