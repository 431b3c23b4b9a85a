/** Picking up what a fight has left on the ground. */
import { type Command, type Game, type Point, type View, whyNot } from "@theriapolis/core";
import { distance } from "../../core/math/grid.ts";
import type { Goods } from "../../core/play/events.ts";
import { seek } from "./seek.ts";

/** Where the piles in sight are that hold any of what was dropped. */
export function spoilsIn({ piles }: View, dropped: readonly Goods[]): Point[] {
  return piles.filter(({ goods }) => goods.some(({ name }) => dropped.some((one) => one.name === name)))
    .map(({ at }) => at);
}

/** The first member who can lift the whole of a pile takes it. */
function taking(game: Game, { party }: View, at: Point): Command | undefined {
  return party.map(({ id }): Command => ({ type: "take", who: id, at })).find((command) => !whyNot(game, command));
}

/** Walks to each pile, the nearest first, and takes it. Returns those that could not be reached or lifted. */
export function* collect(game: Game, view: () => View, piles: readonly Point[]): Generator<Command, Point[]> {
  const [ahead, left]: [Point[], Point[]] = [[...piles], []];
  const far = (at: Point) => distance(view().hero.at, at);
  while (ahead.length > 0) {
    const at = ahead.sort((a, b) => far(a) - far(b)).shift()!;
    for (const step of seek(game, view, { at })) {
      if (taking(game, view(), at)) break;
      yield step;
    }
    const take = taking(game, view(), at);
    if (take) yield take;
    else left.push(at);
  }
  return left;
}
