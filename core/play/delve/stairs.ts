import type { Point } from "../../math/grid.ts";
import { bringParty } from "../following.ts";
import type { Game } from "../game.ts";
import { sceneOf } from "../surroundings.ts";

const LANDING_TILES = 6;

/** Puts the party at the head of a floor of a dungeon, or for level 0 at its mouth. */
export function goToLevel(game: Game, id: string, level: number): void {
  game.ground.freezeDungeon(id);
  const dungeon = game.ground.dungeonOf(id)!;
  const to: Point = dungeon.floors[level - 1]?.up ?? dungeon.mouth;
  bringParty(game, sceneOf(game, [to]), to, LANDING_TILES);
}
