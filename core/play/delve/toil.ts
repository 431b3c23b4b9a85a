/** Work that takes time under the ground, where guards walk on while it is done. */
import { advance } from "../advance.ts";
import { wouldMeetFoes } from "../fights/encounter.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { BEAT_SECONDS } from "../surroundings/patrols.ts";
import { floorUnderfoot } from "./state.ts";

/**
 * Passes the time, under the ground a guard's step at a time. Work that is broken off never comes to `finish`, so it
 * spends no try.
 */
export function toil(game: Game, seconds: number, finish: () => void): void {
  const { state } = game;
  const until = state.clock + seconds;
  if (!floorUnderfoot(game)) advance(game, seconds);
  while (state.clock < until) {
    advance(game, Math.min(until - state.clock, BEAT_SECONDS - state.clock % BEAT_SECONDS));
    if (state.clock < until && wouldMeetFoes(game)) return report(game, { type: "work_broken_off" });
  }
  finish();
}
