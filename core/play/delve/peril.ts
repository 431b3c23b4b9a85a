/** How the dangers of the ground grow with the level that a dungeon suits. */
import type { Dice } from "../../math/dice.ts";
import type { Dungeon } from "../../world/dungeon/dungeon.ts";

const LEVELS_PER_STEP = 3;

function steps({ suitedLevel }: Dungeon): number {
  return Math.floor((suitedLevel - 1) / LEVELS_PER_STEP);
}

/** The dice of level 1, again for each step. */
export function diceIn(dungeon: Dungeon, dice: Dice): Dice {
  return { ...dice, count: dice.count * (1 + steps(dungeon)) };
}

export function dcIn(dungeon: Dungeon, dc: number): number {
  return dc + steps(dungeon);
}
