import { zonedBoard } from "../../rules/combat/zones.ts";
import type { Board } from "../../rules/scene.ts";
import type { Game } from "../game.ts";
import { skyBoard } from "../sky/air.ts";

/** The ground under the sky, with whatever a fight has laid over it. */
export function boardOf(game: Game): Board {
  const { content, state: { fight } } = game;
  return fight ? zonedBoard(content, skyBoard(game), fight) : skyBoard(game);
}
