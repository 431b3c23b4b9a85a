/** What the party has that a recipe, a quest or a toll may take. */
import { sum } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import { removeFrom, type Stack } from "../../rules/items/bag.ts";
import { isKept } from "../../rules/items/item.ts";
import { type Game, partyOf } from "../game.ts";

/** So many from one stack of one member's bag. */
export interface Supply {
  readonly owner: Creature;
  readonly stack: Stack;
  readonly count: number;
}

/** All of it that is in the party's bags. */
export function stacksOf(game: Game, item: string): Supply[] {
  return partyOf(game).flatMap((owner) =>
    owner.bag.filter((stack) => stack.item === item)
      .map((stack) => ({ owner, stack, count: stack.count }))
  );
}

/** What can be handed over. What is in use, named or tempered is spared, but no name hides a key or quest item. */
export function suppliesOf(game: Game, item: string): Supply[] {
  const isPlain = ({ name, temper }: Stack) => !name && !temper || isKept(entry(game.content.items, item));
  return stacksOf(game, item).filter(({ stack }) => isPlain(stack));
}

/** A story may take what must be kept, and a recipe may not. */
export function ingredientsOf(game: Game, item: string): Supply[] {
  return isKept(entry(game.content.items, item)) ? [] : suppliesOf(game, item);
}

export function countOf(supplies: readonly Supply[]): number {
  return sum(supplies.map(({ count }) => count));
}

export function countHeld(game: Game, item: string): number {
  return countOf(suppliesOf(game, item));
}

export function spend(supplies: readonly Supply[]): void {
  for (const { owner: { bag }, stack, count } of supplies) removeFrom(bag, bag.indexOf(stack), count);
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
