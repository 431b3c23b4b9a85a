/** What the hero can lay a hand on. */
import type { Body, Point } from "../../math/grid.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { canTouch } from "../../rules/scene.ts";
import { type Game, heroOf, isTile } from "../game.ts";

export const OUT_OF_REACH: Refusal = refuse("That is out of reach.");

export function isAtHand(game: Game, body: Body): boolean {
  return canTouch(game.ground, heroOf(game).at, body);
}

/** For the `at` of a command, which is one tile whatever else its sender has put in it. */
export function isTileAtHand(game: Game, at: Point): boolean {
  return isTile(at) && isAtHand(game, { x: at.x, y: at.y });
}
