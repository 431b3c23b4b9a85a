import { type Game, heroOf } from "../game.ts";

/** The purposes of the buildings in which recruits and lodgers wait. */
export const HIRING_HALLS: readonly string[] = ["inn", "tavern"];
export function isAtInn(game: Game): boolean {
  const { x, y } = heroOf(game).at;
  return HIRING_HALLS.includes(game.ground.buildingAt(x, y)?.purpose ?? "");
}
