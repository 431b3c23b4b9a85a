/** Following a recipe. Nothing is rolled, and everything is checked before anything is spent. */
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import { nameOf, type Stack } from "../../rules/items/bag.ts";
import { cutFor } from "../../rules/items/fit.ts";
import { alter, type Holding, holdingOf, NOT_CARRIED, type Possession } from "../../rules/items/holdings.ts";
import { whyCannotLift } from "../../rules/items/load.ts";
import { whyTooDear } from "../../rules/items/prices.ts";
import { type Checked, isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { uncapitalised } from "../../rules/words.ts";
import { MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { receive, whyNotCount } from "../commands/belongings.ts";
import { type Game, heroOf } from "../game.ts";
import { withArticle } from "../law/premises.ts";
import { privatePremises } from "../law/trespass.ts";
import { listGoods } from "../narrate/goods.ts";
import { report } from "../report.ts";
import { goodsOf } from "../surroundings/piles.ts";
import type { RecipeDef } from "./content.ts";
import { stacksIn, whyNoLeisure } from "./gathering.ts";
import { stationsAtHand } from "./stations.ts";
import { countOf, drawFrom, ingredientsOf, spend, type Supply } from "./supplies.ts";
import { upgraded } from "./upgrades.ts";

export const MOST_BATCH = 10;

/** Left out, the batch is 1. An upgrade names the member's `piece` that it is for. */
export interface Commission {
  readonly recipe: string;
  readonly batch?: number;
  readonly piece?: Possession;
}

interface Output {
  readonly made: Stack;
  /** What an upgrade is made out of. */
  readonly from?: Holding;
}

function outputOf({ content }: Game, member: Creature, { product }: RecipeDef, order: Commission): Output | Refusal {
  const { batch = 1, piece } = order;
  if (product.type === "make") {
    const cut = cutFor(entry(content.items, product.item), sheetOf(content, member.build).size);
    return whyNotCount(batch, MOST_BATCH) ?? { made: { ...cut, count: product.count * batch } };
  }
  if (batch !== 1) return refuse("Upgrades are made one at a time.");
  if (!piece) return refuse("You have nothing that this would improve.");
  const from = holdingOf(member, piece);
  if (!from) return NOT_CARRIED;
  const better = upgraded(content, product, member, from);
  return better ? { made: { ...better, count: 1 }, from } : refuse(`That is not for ${nameOf(content, from.piece)}.`);
}

function ingredientsFor(game: Game, recipe: RecipeDef, batch: number, spared: Stack | undefined): Supply[] | Refusal {
  const drawn = stacksIn(recipe.ingredients).map(({ item, count }) => {
    const supplies = drawFrom(ingredientsOf(game, item).filter(({ stack }) => stack !== spared), count * batch);
    return { item, supplies, count: count * batch - countOf(supplies) };
  });
  const lacking = drawn.filter(({ count }) => count > 0);
  return lacking.length > 0
    ? refuse(`You lack ${listGoods(goodsOf(game, lacking))}.`)
    : drawn.flatMap(({ supplies }) => supplies);
}

/** Work cannot be broken off, so none is begun that would run on into a crime. */
function whyNotHere(game: Game, { station }: RecipeDef, seconds: number): Refusal | undefined {
  const { at } = heroOf(game);
  if (station && !stationsAtHand(game).has(station)) {
    return refuse(`That takes ${withArticle(uncapitalised(entry(game.content.stations, station).name))}.`);
  }
  if (privatePremises(game, at)) return refuse("You cannot work on private premises.");
  if (privatePremises(game, at, game.state.clock + seconds)) {
    return refuse("This place shuts before you would be done.");
  }
  return whyNoLeisure(game);
}

function whyNoRoom(game: Game, member: Creature, { made, from }: Output, used: readonly Supply[]): Refusal | undefined {
  const shed = used.filter(({ owner }) => owner === member).map(({ stack, count }) => ({ ...stack, count: -count }));
  return whyCannotLift(game.content, member, [made, ...shed, ...from ? [{ ...from.piece, count: -1 }] : []]);
}

export function checkCraft(game: Game, member: Creature, order: Commission): Checked {
  const { content, state } = game;
  const recipe = content.recipes.get(order.recipe);
  if (!recipe) return refuse("There is no such recipe.");
  const output = outputOf(game, member, recipe, order);
  if (isRefusal(output)) return output;
  const [{ made, from }, { batch = 1 }] = [output, order];
  const used = ingredientsFor(
    game,
    recipe,
    batch,
    typeof from?.which === "number" ? member.bag[from.which] : undefined,
  );
  if (isRefusal(used)) return used;
  const [fangs, seconds] = [recipe.fee * batch, recipe.minutes * MINUTE * batch];
  const tooDear = whyTooDear(fangs, state.fangs);
  if (tooDear) return tooDear;
  return whyNotHere(game, recipe, seconds) ?? whyNoRoom(game, member, output, used) ?? (() => {
    // A piece in the bag is known by its place there, which spending the ingredients would move.
    if (from) alter(content, member, from, { condition: undefined, ...made });
    spend(used);
    if (!from) receive(game, member, made);
    state.fangs -= fangs;
    advance(game, seconds);
    const goods = goodsOf(game, [made]);
    report(game, { type: "crafted", who: member.id, recipe: recipe.id, upgrade: from !== undefined, goods, fangs });
  });
}
