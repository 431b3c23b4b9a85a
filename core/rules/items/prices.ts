/** What a thing is bought and sold for, and whether it can be afforded. */
import { type Refusal, refuse } from "../refusal.ts";
import { plural } from "../words.ts";
import type { ItemDef } from "./item.ts";

/** In per cent: the most that reputation and haggling together can add to a price, and take off it. */
export const MOST_MARK_UP = { surcharge: 25, discount: 35 };

/** The least that any shop ever asks for one. */
export function lowestPrice({ cost_fang }: ItemDef): number {
  return Math.ceil(cost_fang * (100 - MOST_MARK_UP.discount) / 100);
}

/** What a shop pays for one, and takes to give it back. */
export function resalePrice({ cost_fang }: ItemDef): number {
  return Math.floor(cost_fang / 2);
}

/** Refuses a price that is more than the fangs in hand. `lead` is the words before the price. */
export function whyTooDear(price: number, fangs: number, lead = "That costs"): Refusal | undefined {
  return price > fangs ? refuse(`${lead} ${plural(price, "fang")}, and you have ${fangs}.`) : undefined;
}
