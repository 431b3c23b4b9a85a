import { type Dice, rollEach, type Roller, sum } from "../math/dice.ts";
import type { Tally } from "./tally.ts";

/** The reasons for advantage and for disadvantage on a roll. Any of one cancels all of the other. */
export interface Edge {
  readonly advantage: readonly string[];
  readonly disadvantage: readonly string[];
}

export type RollMode = "normal" | "advantage" | "disadvantage";

export interface LabelledDice extends Pick<Dice, "count" | "sides"> {
  readonly label: string;
}

export interface ThrownDice {
  readonly label: string;
  readonly sides: number;
  readonly faces: readonly number[];
}

/** A d20 roll, before it is made. */
export interface Test {
  readonly bonus: Tally;
  /** Dice that are added to it. */
  readonly boons: readonly LabelledDice[];
  readonly edge: Edge;
  readonly mode: RollMode;
}

/** A d20 roll as it fell. */
export interface TestRoll {
  readonly mode: RollMode;
  readonly edge: Edge;
  readonly faces: readonly number[];
  /** The face that counts. */
  readonly natural: number;
  readonly bonus: Tally;
  readonly boons: readonly ThrownDice[];
  readonly total: number;
}

export function modeOf({ advantage, disadvantage }: Edge): RollMode {
  if (advantage.length > 0 === disadvantage.length > 0) return "normal";
  return advantage.length > 0 ? "advantage" : "disadvantage";
}

export function throwDice(roll: Roller, pool: readonly LabelledDice[]): ThrownDice[] {
  return pool.map(({ label, count, sides }) => ({ label, sides, faces: rollEach(roll, count, sides) }));
}

export function totalOf(thrown: readonly ThrownDice[]): number {
  return thrown.reduce((total, { faces }) => total + sum(faces), 0);
}

export function rollTest(roll: Roller, { mode, edge, bonus, boons: pool }: Test): TestRoll {
  const faces = rollEach(roll, mode === "normal" ? 1 : 2, 20);
  const natural = (mode === "advantage" ? Math.max : Math.min)(faces[0]!, faces.at(-1)!);
  const boons = throwDice(roll, pool);
  return { mode, edge, faces, natural, bonus, boons, total: natural + bonus.total + totalOf(boons) };
}

/** The chance that the face that counts is `face` or more. */
export function chanceOfAtLeast(face: number, mode: RollMode): number {
  const once = Math.min(20, Math.max(0, 21 - face)) / 20;
  if (mode === "normal") return once;
  return mode === "advantage" ? 1 - (1 - once) * (1 - once) : once * once;
}

/** The chance of each total of some dice, by that total. */
function spreadOf(pool: readonly LabelledDice[]): number[] {
  let chances = [1];
  for (const { count, sides } of pool) {
    for (let die = 0; die < count; die++) {
      const next = new Array<number>(chances.length + sides).fill(0);
      chances.forEach((chance, total) => {
        for (let face = 1; face <= sides; face++) next[total + face]! += chance / sides;
      });
      chances = next;
    }
  }
  return chances;
}

/** The chance that a test comes to `target` or more. Faces below `lowest` always fail, and from `surest` always pass. */
export function chanceToReach({ bonus, boons, mode }: Test, target: number, lowest = 1, surest = 21): number {
  const given = (boon: number) =>
    chanceOfAtLeast(Math.max(lowest, Math.min(surest, target - bonus.total - boon)), mode);
  return boons.length === 0 ? given(0) : sum(spreadOf(boons).map((chance, boon) => chance * given(boon)));
}

/** The chance that one test comes out higher than another. */
export function chanceToBeat(mine: Test, theirs: Test): number {
  const most = 20 + sum(theirs.boons.map(({ count, sides }) => count * sides));
  let chance = 0;
  for (let total = theirs.bonus.total + 1; total <= theirs.bonus.total + most; total++) {
    chance += (chanceToReach(theirs, total) - chanceToReach(theirs, total + 1)) * chanceToReach(mine, total + 1);
  }
  return chance;
}
