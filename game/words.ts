/** How chances, times and weights are worded, in the panels and on the canvas alike. */
import { clamp } from "../core/math/scalar.ts";
import type { Run } from "../core/play/journal/mod.ts";
import type { Remark } from "../core/play/talk/mod.ts";
import { calendar } from "../core/world/clock.ts";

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

/** Those of some phrases that there are, on one line with dots between. */
export function dotted(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" · ");
}

/** For a member who has earned a level. */
export function wayToLevel(levelsDue: number): string {
  return levelsDue > 0 ? "Ready to level up" : "Rest to gain a level";
}

export function pounds(weight: number): string {
  return `${Math.round(100 * weight) / 100} lb`;
}

/** Such as "14:20" for today, "9:05 tomorrow" and "7:30 on day 4". */
export function hourOf(time: number, now: number): string {
  const [, hour = ""] = dayAndTime(time).split(", ");
  const [{ day }, { day: today }] = [calendar(time), calendar(now)];
  return day <= today ? hour : day === today + 1 ? `${hour} tomorrow` : `${hour} on day ${day}`;
}

export function runInBrief({ to, leaves, due }: Run, now: number): string {
  return leaves > now
    ? `To ${to} at ${hourOf(leaves, now)}, due ${hourOf(due, leaves)}`
    : `To ${to}, due ${hourOf(due, now)}`;
}

export function runInFull({ from, to, leaves, due }: Run, now: number): string {
  return leaves > now
    ? `Leaves ${from} at ${hourOf(leaves, now)}, and is due in ${to} at ${hourOf(due, leaves)}`
    : `Left ${from} at ${hourOf(leaves, now)}, and is due in ${to} at ${hourOf(due, now)}`;
}
