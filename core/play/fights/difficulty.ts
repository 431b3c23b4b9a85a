/** How foes measure up to the party. */
import { type Roller, sum } from "../../math/dice.ts";
import { DIFFICULTIES, type Difficulty, xpForChallenge } from "../../rules/challenge.ts";
import type { Creature } from "../../rules/creature.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { type Game, partyOf } from "../game.ts";

/** The share of a budget for four that parties of 1 to 4 face. Each missing member is a turn lost, as well as a body. */
const SHARES = [0.15, 0.4, 0.7, 1];

/**
 * A rested party of four beats the XP of any rating on the d100 table almost every time. By level, from 1, this is how
 * many times the XP of a deadly rating it takes to make an even fight. `deno task balance --level N` checks each.
 */
// deno-fmt-ignore
const STIFFNESS = [
  1.9, 1.9, 1.65, 1.55, 3.05, 2.75, 2.45, 2.45, 2.75, 2.85,
  2.85, 2.55, 2.8, 2.55, 2.45, 2.2, 3.25, 3, 2.75, 2.45,
];
/** How much of that each difficulty takes on. */
const STIFFENED: Readonly<Record<Difficulty, number>> = { easy: 0, medium: 0.25, hard: 0.9, deadly: 1 };

export function partyLevel(game: Game): number {
  const party = partyOf(game);
  return Math.round(sum(party.map(({ build }) => sheetOf(game.content, build).level)) / party.length);
}

/** The d100 table. In country that is called safe, it stops at medium. */
export function rollDifficulty(roll: Roller, isSafe = false): Difficulty {
  const d100 = roll(100);
  if (isSafe && d100 > 40) return "medium";
  return d100 <= 40 ? "easy" : d100 <= 70 ? "medium" : d100 <= 90 ? "hard" : "deadly";
}

/** The challenge rating that a difficulty means for a party of some level. Only a deadly one is rolled for. */
export function ratingFor(difficulty: Difficulty, level: number, roll: Roller): number {
  if (difficulty === "deadly") return level + roll(2);
  return Math.max(0.5, level - { easy: 2, medium: 1, hard: 0 }[difficulty]);
}

/** In XP. */
export function budgetFor(difficulty: Difficulty, level: number, partySize: number, roll: Roller): number {
  const stiffness = 1 + STIFFENED[difficulty] * (STIFFNESS[level - 1]! - 1);
  const share = SHARES[Math.min(partySize, SHARES.length) - 1]!;
  return xpForChallenge(ratingFor(difficulty, level, roll)) * stiffness * share;
}

/** The table read backwards: the hardest difficulty whose least budget some foes would fill. */
export function difficultyOf(game: Game, foes: readonly Creature[]): Difficulty {
  const xp = sum(foes.map(({ build }) => sheetOf(game.content, build).template?.xp_award ?? 0));
  const [level, size] = [partyLevel(game), game.state.party.length];
  return DIFFICULTIES.findLast((difficulty) => xp >= budgetFor(difficulty, level, size, () => 1)) ?? "easy";
}
