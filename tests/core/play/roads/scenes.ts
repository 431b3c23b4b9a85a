import { heroOf } from "../../../../core/play/game.ts";
import type { Game } from "../../../../core/mod.ts";
import { beside } from "../../../support/games.ts";

/** Stops the party with an event, as a journey would. */
export function meet(game: Game, event: string): void {
  const { x, y } = heroOf(game).at;
  game.state.roads.met++;
  game.state.roads.pending = { event, at: { x, y }, towards: beside(game, 8, 0) };
}
