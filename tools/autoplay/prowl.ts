/** Walks to what the story never needs: any door, cupboard, stash or board in a town, and any lock or ledge below. */
import type { Roller } from "../../core/math/dice.ts";
import { distance, type Point } from "../../core/math/grid.ts";
import { type Command, type Game, observeDestinations, previewWalk, type View, whyNot } from "../../core/mod.ts";
import { hoardsInSight } from "../../core/play/surroundings/hoards.ts";
import { cacheAt } from "../../core/play/law/theft.ts";
import { picker } from "./makers.ts";

const NEAR_TILES = 10;

function cachesNear(game: Game, { x, y }: Point): Point[] {
  const offsets = Array.from({ length: 2 * NEAR_TILES + 1 }, (_, index) => index - NEAR_TILES);
  return offsets.flatMap((dy) => offsets.map((dx) => ({ x: x + dx, y: y + dy }))).filter((at) => cacheAt(game, at));
}

/** The steps to something of the kind, or none. */
export function prowlFrom(game: Game, view: View, roll: Roller): Point[] {
  const { hero, delve: { floor }, crafts: { nodes } } = view;
  const pick = picker(roll);
  const kinds = floor ? [floor.locks, floor.caches, floor.climbs, floor.inscriptions] : [
    cachesNear(game, hero.at),
    ...[observeDestinations(game)?.venues ?? [], hoardsInSight(game), nodes].map((all) => all.map(({ at }) => at)),
  ];
  const goal = pick<Point>(pick(kinds.filter(({ length }) => length > 0)) ?? []);
  return goal && previewWalk(game, { x: goal.x, y: goal.y }) || [];
}

/** Takes the next step off a path, and gives the path up if that cannot be taken. */
export function stepAlong(game: Game, { hero }: View, path: Point[]): Command | undefined {
  const next = path.shift();
  const step = next && distance(next, hero.at) <= 1 &&
    { type: "step", dx: next.x - hero.at.x, dy: next.y - hero.at.y } as const;
  if (step && !whyNot(game, step)) return step;
  path.length = 0;
}
