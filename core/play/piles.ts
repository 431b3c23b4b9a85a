import { type Body, distance, samePoint } from "../math/grid.ts";
import { entry } from "../math/table.ts";
import { addTo, type Stack } from "../rules/items/bag.ts";
import type { Place } from "../world/place.ts";
import type { Goods } from "./events.ts";
import type { Game } from "./game.ts";
import type { Pile } from "./state.ts";

export function pilesAround(game: Game, centre: Place & Body, radius: number): Pile[] {
  return game.state.piles.filter(({ at }) => at.level === centre.level && distance(at, centre) <= radius);
}

/** Puts items on the ground, where they stay until taken. */
export function leave(game: Game, { x, y, level }: Place, item: string, count: number): void {
  const at = { x, y, level };
  let pile = game.state.piles.find((other) => other.at.level === level && samePoint(other.at, at));
  if (!pile) game.state.piles.push(pile = { at, bag: [] });
  addTo(pile.bag, item, count);
}

export function goodsOf(game: Game, stacks: readonly Stack[]): Goods[] {
  return stacks.map(({ item, count }) => ({ name: entry(game.content.items, item).name, count }));
}
