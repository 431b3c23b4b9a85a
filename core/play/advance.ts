import type { Game } from "./game.ts";

/** Moves the clock. Everything that takes time goes through here, and nothing does during a fight. */
export function advance(game: Game, seconds: number): void {
  game.state.clock += seconds;
}
