/** Rounds of buying, making and selling that end in profit. A shop alone allows none: it pays less than it ever asks. */
import type { Content } from "../../../core/play/content.ts";
import type { RecipeDef } from "../../../core/play/crafts/content.ts";
import { lowestPrice, resalePrice } from "../../../core/rules/items/prices.ts";
import { plural } from "../../../core/rules/words.ts";
import { entryOf, type Loading } from "../loading.ts";

/** The cost of what no shop sells. It is finite, so that recipes which multiply one such thing wear it down. */
const PRICELESS = 1e12;
/** Enough for a ring of recipes that makes 20 out of 19 to wear that down to less than a fang. */
const MOST_ROUNDS = 600;

/** The least that one of an item can be had for with fangs alone, by buying it or by working what is bought. */
export type CostOf = (item: string) => number;

function costEach({ product, ingredients, fee }: RecipeDef, costOf: CostOf): number {
  const cost = Object.entries(ingredients).reduce((total, [item, count]) => total + count * costOf(item), fee);
  return product.type === "make"
    ? cost / product.count
    : product.type === "rework"
    ? cost + costOf(product.from)
    : cost;
}

export function cheapestIn({ items, shops, recipes }: Content): CostOf {
  const costs = new Map<string, number>();
  const costOf: CostOf = (item) => costs.get(item) ?? PRICELESS;
  for (const id of [...shops.values()].flatMap(({ stock }) => stock.flatMap((line) => line.items))) {
    const def = items.get(id);
    if (def) costs.set(id, lowestPrice(def));
  }
  for (let round = 0, isFalling = true; isFalling && round < MOST_ROUNDS; round++) {
    isFalling = false;
    for (const recipe of recipes.values()) {
      const cost = costEach(recipe, costOf);
      if (recipe.product.type === "temper" || cost >= costOf(recipe.product.item)) continue;
      costs.set(recipe.product.item, cost);
      isFalling = true;
    }
  }
  return costOf;
}

/** Rounded down, so that a cost never reads as equal to the price that beats it. */
export function inFangs(cost: number): string {
  return plural(Math.floor(cost * 10) / 10, "fang");
}

export function checkMoney({ content, fault }: Loading, costOf: CostOf): void {
  for (const def of content.recipes.values()) {
    const made = def.product.type === "temper" ? undefined : content.items.get(def.product.item);
    const cost = costEach(def, costOf);
    if (!made || resalePrice(made) <= cost) continue;
    fault(
      entryOf("recipes", def, "product"),
      `This prints money: "${made.id}" can be made for ${inFangs(cost)} at the best prices, and a shop pays ` +
        `${resalePrice(made)}. Raise the "fee" or the ingredients, or lower its "cost_fang".`,
    );
  }
  for (const def of content.contraband.values()) {
    const cost = costOf(def.item);
    for (const [buyer, price] of Object.entries(def.buyers)) {
      if (price <= cost) continue;
      const message = `This prints money: "${def.item}" can be had for ${
        inFangs(cost)
      }, and is bought here for ${price}.`;
      fault(entryOf("contraband", def, "buyers", buyer), message);
    }
  }
}
