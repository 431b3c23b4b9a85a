import type { Roller } from "../math/dice.ts";

/** The reasons for advantage and for disadvantage on a roll. Any of one cancels all of the other. */
export interface Edge {
  readonly advantage: readonly string[];
  readonly disadvantage: readonly string[];
}

export type RollMode = "normal" | "advantage" | "disadvantage";

export interface D20 {
  readonly mode: RollMode;
  readonly faces: readonly number[];
  /** The face that counts. */
  readonly natural: number;
}

export function modeOf({ advantage, disadvantage }: Edge): RollMode {
  if (advantage.length > 0 === disadvantage.length > 0) return "normal";
  return advantage.length > 0 ? "advantage" : "disadvantage";
}

export function rollD20(roll: Roller, mode: RollMode): D20 {
  const first = roll(20);
  if (mode === "normal") return { mode, faces: [first], natural: first };
  const second = roll(20);
  return { mode, faces: [first, second], natural: (mode === "advantage" ? Math.max : Math.min)(first, second) };
}

/** The chance that the face that counts is `face` or more. */
export function chanceOfAtLeast(face: number, mode: RollMode): number {
  const once = Math.min(20, Math.max(0, 21 - face)) / 20;
  if (mode === "normal") return once;
  return mode === "advantage" ? 1 - (1 - once) * (1 - once) : once * once;
}
