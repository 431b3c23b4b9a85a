import { MAX_LEVEL, xpForLevel } from "../../rules/character/levels.ts";
import { type Game, partyOf } from "../game.ts";

/** So many per cent of the way from a level to the next, which keeps a reward worth the same at any level. */
export function shareOfLevel(level: number, percent: number): number {
  const from = Math.min(level, MAX_LEVEL - 1);
  return Math.round((xpForLevel(from + 1) - xpForLevel(from)) * percent / 100);
}

/** Gives every member so much. */
export function awardXp(game: Game, xp: number): void {
  for (const member of partyOf(game)) member.xp += xp;
}
