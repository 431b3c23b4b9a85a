/** Answer each of a fish's pulls, to win as much line as can be won without snapping it. */
import { type Rules, shuffled } from "./rules.ts";

/** A move is a place in this list. */
export const ANSWERS = ["reel", "hold", "slack"] as const;
/** More strain than this snaps the line. */
export const MOST_STRAIN = 6;
const REELED = 2;
const SLACKED = 1;
/** The pull that holding still just balances. */
const HELD = 3;
const HARDEST_PULL = 4;
/** Every fish makes these pulls, and two more. */
const USUAL_PULLS = [1, 2, 2, 3, 4, 4];

export interface Fish {
  readonly game: "fishing";
  readonly pulls: readonly number[];
}

export interface Tackle {
  /** How much has been won. */
  readonly line: number;
  readonly strain: number;
  readonly snapped: boolean;
}

function answered({ line, strain }: Tackle, pull: number, answer: typeof ANSWERS[number]): Tackle {
  if (answer === "slack") return { line: Math.max(0, line - SLACKED), strain: 0, snapped: false };
  const taut = Math.max(0, strain + pull - (answer === "hold" ? HELD : 0));
  const snapped = taut > MOST_STRAIN;
  return { line: snapped ? 0 : line + (answer === "reel" ? REELED : 0), strain: taut, snapped };
}

export function tackleAfter({ pulls }: Fish, moves: readonly number[]): Tackle {
  const cast: Tackle = { line: 0, strain: 0, snapped: false };
  return moves.reduce((tackle, move, i) => answered(tackle, pulls[i]!, ANSWERS[move]!), cast);
}

export const fishing: Rules<Fish> = {
  deal: (roll) => ({
    game: "fishing",
    pulls: shuffled(roll, [...USUAL_PULLS, roll(HARDEST_PULL), roll(HARDEST_PULL)]),
  }),
  options: (fish, moves) =>
    moves.length === fish.pulls.length || tackleAfter(fish, moves).snapped ? [] : [...ANSWERS.keys()],
  score: (fish, moves) => tackleAfter(fish, moves).line,
};
