/** Dice that keep up with their user's level. */
import { type Dice, formatDice } from "../../math/dice.ts";
import { plural } from "../words.ts";

export interface Growing {
  readonly dice: Dice;
  /** There is one more die for each so many levels after the first. */
  readonly grows_every?: number;
}

export function diceAt({ dice, grows_every }: Growing, level: number): Dice {
  return grows_every ? { ...dice, count: dice.count + Math.floor((level - 1) / grows_every) } : dice;
}

/** The dice of a given level, or with none, those of the first and how they grow. `noun` follows the dice. */
export function describeGrowing(growing: Growing, level: number | undefined, noun: string): string {
  const text = formatDice(diceAt(growing, level ?? 1)) + noun;
  const { grows_every } = growing;
  return level === undefined && grows_every
    ? `${text} (+1d${growing.dice.sides} every ${plural(grows_every, "level")})`
    : text;
}
