/** Where a town's notice board stands. */
import { distance, type Point } from "../../math/grid.ts";
import type { Settlement } from "../../world/continent/world.ts";
import type { TownPlan } from "../../world/town/plan.ts";
import { type Game, heroOf } from "../game.ts";

const boards = new WeakMap<TownPlan, Point | undefined>();

export function boardIn({ ground, content }: Game, town: Settlement): Point | undefined {
  const plan = ground.planOf(town);
  if (!boards.has(plan)) {
    const code = 1 + plan.fixtureIds.findIndex((id) => content.fixtures.get(id)?.look === "notice_board");
    const cell = code > 0 ? plan.fixture.indexOf(code) : -1;
    boards.set(
      plan,
      cell < 0 ? undefined : { x: plan.x + cell % plan.width, y: plan.y + Math.floor(cell / plan.width) },
    );
  }
  return boards.get(plan);
}

/** The board that the hero stands beside, if any. */
export function boardHere(game: Game): { readonly town: Settlement; readonly at: Point } | undefined {
  const { at: hero } = heroOf(game);
  const town = game.ground.settlementAt(hero.x, hero.y);
  const at = town && boardIn(game, town);
  return at && distance(hero, at) <= 1 ? { town, at } : undefined;
}
