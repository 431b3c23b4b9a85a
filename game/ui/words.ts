import { calendar } from "../../core/world/clock.ts";

export const DANGER_NAMES: readonly string[] = ["safe", "uneasy", "risky", "perilous", "deadly"];

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "Day 3, 18:05". */
export function dayAndTime(clock: number): string {
  const { day, hour, minute } = calendar(clock);
  return `Day ${day}, ${hour}:${String(minute).padStart(2, "0")}`;
}
