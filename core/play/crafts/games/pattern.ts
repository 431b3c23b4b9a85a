/** What the minigames have in common: how a list of moves is checked, scored and graded. */
import type { Roller } from "../../../math/dice.ts";
import { type Fish, fishing } from "./fishing.ts";
import { foraging, type Patch } from "./foraging.ts";
import { type Face, mining } from "./mining.ts";
import type { Rules } from "./rules.ts";

export const MINIGAMES = ["fishing", "mining", "foraging"] as const;
/** By grade. The first earns nothing. */
export const GRADE_NAMES = ["botched", "fair", "fine", "perfect"] as const;
/** The share of the best possible score that each grade from the first takes. */
const GRADE_SHARES = [0.5, 0.75, 1];

export type Minigame = typeof MINIGAMES[number];
export type Pattern = Fish | Face | Patch;

export function dealPattern(game: Minigame, roll: Roller): Pattern {
  return { fishing, mining, foraging }[game].deal(roll);
}

function ask<T>(pattern: Pattern, question: <P>(rules: Rules<P>, pattern: P) => T): T {
  switch (pattern.game) {
    case "fishing":
      return question(fishing, pattern);
    case "mining":
      return question(mining, pattern);
    case "foraging":
      return question(foraging, pattern);
  }
}

/** What may follow some legal moves. With none, the game is over. */
export function nextMoves(pattern: Pattern, moves: readonly number[]): number[] {
  return ask(pattern, (rules, own) => rules.options(own, moves));
}

export function scoreOf(pattern: Pattern, moves: readonly number[]): number {
  return ask(pattern, (rules, own) => rules.score(own, moves));
}

/** Whether something from outside is a game played by the rules to its end. */
export function isPlayedOut(pattern: Pattern, moves: readonly number[]): boolean {
  if (!Array.isArray(moves)) return false;
  const strays = moves.findIndex((move, i) => !nextMoves(pattern, moves.slice(0, i)).includes(move));
  return strays < 0 && nextMoves(pattern, moves).length === 0;
}

/** A whole game that none outscores. Every pattern is small enough to try them all. */
export function bestMoves(pattern: Pattern): number[] {
  let best = { score: -1, moves: Array<number>() };
  function explore(moves: number[]): void {
    const options = nextMoves(pattern, moves);
    for (const move of options) explore([...moves, move]);
    const score = options.length === 0 ? scoreOf(pattern, moves) : -1;
    if (score > best.score) best = { score, moves };
  }
  explore([]);
  return best.moves;
}

/** The least score for each of the three grades, all of which can be reached. */
export function thresholdsOf(pattern: Pattern): number[] {
  const best = scoreOf(pattern, bestMoves(pattern));
  return GRADE_SHARES.map((share) => Math.ceil(share * best));
}

export function gradeOf(thresholds: readonly number[], score: number): number {
  return thresholds.filter((least) => score >= least).length;
}
