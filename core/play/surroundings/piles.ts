import { type Body, distance, samePoint } from "../../math/grid.ts";
import { addTo, nameOf, type Stack } from "../../rules/items/bag.ts";
import type { Place } from "../../world/place.ts";
import type { Goods } from "../events.ts";
import type { Game } from "../game.ts";
import type { Pile } from "../state.ts";

export function pilesAround(game: Game, centre: Place & Body, radius: number): Pile[] {
  return game.state.piles.filter(({ at }) => at.level === centre.level && distance(at, centre) <= radius);
}

/** Puts things on the ground, where they stay until taken. `body` is the name of whoever lies dead with them. */
export function leavePile(
  game: Pick<Game, "state">,
  { x, y, level }: Place,
  stacks: readonly Stack[],
  body?: string,
): Pile | undefined {
  if (stacks.length === 0) return undefined;
  const at = { x, y, level };
  let pile = game.state.piles.find((other) => other.at.level === level && samePoint(other.at, at));
  if (!pile) game.state.piles.push(pile = { at, bag: [], ...body !== undefined && { body } });
  for (const stack of stacks) addTo(pile.bag, stack, stack.count);
  return pile;
}

export function goodsOf(game: Game, stacks: readonly Stack[]): Goods[] {
  return stacks.map((stack) => ({ name: nameOf(game.content, stack), count: stack.count }));
}
