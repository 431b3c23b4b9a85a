import { clamp } from "../../core/math/scalar.ts";
import type { Remark } from "../../core/play/talk/mod.ts";
import { calendar } from "../../core/world/clock.ts";

export const DANGER_NAMES: readonly string[] = ["safe", "uneasy", "risky", "perilous", "deadly"];

export const SMELLS: Readonly<Record<NonNullable<Remark["smells"]>, string>> = {
  lie: "It smells of a lie.",
  withheld: "They smell of something held back.",
};

/** Only what is certain is shown as 0% or 100%. */
export function percent(chance: number): string {
  const isCertain = chance < 1e-9 || chance > 1 - 1e-9;
  return `${isCertain ? Math.round(100 * chance) : clamp(Math.round(100 * chance), 1, 99)}%`;
}

/** Such as "Day 3, 18:05". */
export function dayAndTime(clock: number): string {
  const { day, hour, minute } = calendar(clock);
  return `Day ${day}, ${hour}:${String(minute).padStart(2, "0")}`;
}

/** Those of some facts that are known, on one line. */
export function facts(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" · ");
}

export function pounds(weight: number): string {
  return `${Math.round(100 * weight) / 100} lb`;
}
