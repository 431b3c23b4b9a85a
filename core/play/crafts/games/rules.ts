import type { Roller } from "../../../math/dice.ts";

/** A minigame is a pattern that is shown whole, and a list of numbered moves. Nothing in one is timed or rolled. */
export interface Rules<Pattern> {
  readonly deal: (roll: Roller) => Pattern;
  /** What may follow some legal moves. With none, the game is over. */
  readonly options: (pattern: Pattern, moves: readonly number[]) => number[];
  readonly score: (pattern: Pattern, moves: readonly number[]) => number;
}

export function shuffled<T>(roll: Roller, things: readonly T[]): T[] {
  const left = [...things];
  return things.map(() => left.splice(roll(left.length) - 1, 1)[0]!);
}
