/** What the party has that a recipe may use up. */
import { sum } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import type { Stack } from "../../rules/items/bag.ts";
import { isKept } from "../../rules/items/item.ts";
import { type Game, partyOf } from "../game.ts";

/** So many from one stack of one member's bag. */
export interface Supply {
  readonly owner: Creature;
  readonly stack: Stack;
  readonly count: number;
}

/** What is in use, must be kept, or has been named or tempered, is never an ingredient. */
export function suppliesOf(game: Game, item: string): Supply[] {
  if (isKept(entry(game.content.items, item))) return [];
  return partyOf(game).flatMap((owner) =>
    owner.bag.filter((stack) => stack.item === item && !stack.name && !stack.temper)
      .map((stack) => ({ owner, stack, count: stack.count }))
  );
}

export function countOf(supplies: readonly Supply[]): number {
  return sum(supplies.map(({ count }) => count));
}

/** As many as are wanted, or all that there are, from the first stacks. */
export function drawFrom(supplies: readonly Supply[], wanted: number): Supply[] {
  return supplies.flatMap((supply) => {
    const count = Math.min(wanted, supply.count);
    wanted -= count;
    return count > 0 ? [{ ...supply, count }] : [];
  });
}

/** Whether anyone carries an ingredient of any recipe, or of any that is worked at a station. */
export function hasMaterial(game: Game, station?: string): boolean {
  const carried = new Set(partyOf(game).flatMap(({ bag }) => bag.map(({ item }) => item)));
  return [...game.content.recipes.values()].some((recipe) =>
    (station === undefined || recipe.station === station) &&
    Object.keys(recipe.ingredients).some((item) => carried.has(item))
  );
}
