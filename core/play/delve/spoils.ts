/** The bodies and piles of a floor. */
import { contains } from "../../math/grid.ts";
import { canTouch } from "../../rules/scene.ts";
import { type Game, heroOf, steppedFrom } from "../game.ts";
import type { Pile } from "../state.ts";
import { isRemembered } from "../surroundings/memory.ts";
import type { Below } from "./state.ts";

export function pilesSeen(game: Game, { floor }: Below): Pile[] {
  return game.state.piles.filter(({ at }) => contains(floor, at.x, at.y) && isRemembered(game, at));
}

/** Whatever the hero steps away from has been looked over and left. */
export function passPiles(game: Game, here: Below): void {
  const from = steppedFrom(game);
  if (!from) return;
  const body = { ...heroOf(game).at, ...from };
  for (const pile of pilesSeen(game, here)) if (canTouch(game.ground, body, pile.at)) pile.passed = true;
}
