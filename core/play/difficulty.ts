/** How foes measure up to the party. */
import { type Roller, sum } from "../math/dice.ts";
import { xpForChallenge } from "../rules/challenge.ts";
import type { Creature } from "../rules/creature.ts";
import { sheetOf } from "../rules/sheet.ts";
import { type Game, partyOf } from "./game.ts";

export const DIFFICULTIES = ["easy", "medium", "hard", "deadly"] as const;

export type Difficulty = typeof DIFFICULTIES[number];

/** The share of a budget for four that parties of 1 to 4 face. Each missing member is a turn lost, as well as a body. */
const SHARES = [0.15, 0.4, 0.7, 1];

export function partyLevel(game: Game): number {
  const party = partyOf(game);
  return Math.round(sum(party.map(({ build }) => sheetOf(game.content, build).level)) / party.length);
}

/** The challenge rating that a difficulty means for a party of some level. Only a deadly one is rolled for. */
export function ratingFor(difficulty: Difficulty, level: number, roll: Roller = () => 1): number {
  if (difficulty === "deadly") return level + roll(2);
  return Math.max(0.5, level - { easy: 2, medium: 1, hard: 0 }[difficulty]);
}

/** The d100 table. */
export function rollDifficulty(roll: Roller, level: number): { difficulty: Difficulty; rating: number } {
  const d100 = roll(100);
  const difficulty = d100 <= 40 ? "easy" : d100 <= 70 ? "medium" : d100 <= 90 ? "hard" : "deadly";
  return { difficulty, rating: ratingFor(difficulty, level, roll) };
}

export function budgetFor(rating: number, partySize: number): number {
  return xpForChallenge(rating) * SHARES[Math.min(partySize, SHARES.length) - 1]!;
}

/** The table read backwards: the hardest difficulty whose budget some foes would fill. */
export function difficultyOf(game: Game, foes: readonly Creature[]): Difficulty {
  const xp = sum(foes.map(({ build }) => sheetOf(game.content, build).template?.xp_award ?? 0));
  const level = partyLevel(game);
  const fills = (rating: number) => xp >= budgetFor(rating, game.state.party.length);
  return DIFFICULTIES.findLast((difficulty) => fills(ratingFor(difficulty, level))) ?? "easy";
}
