import type { Run } from "../../../../core/play/journal/mod.ts";
import { calendar } from "../../../../core/world/clock.ts";
import { dayAndTime } from "../../words.ts";

/** Such as "14:20" for today, and "9:05 tomorrow". No carrier waits longer than that to set out. */
function hourOf(time: number, now: number): string {
  const [, hour = ""] = dayAndTime(time).split(", ");
  return calendar(time).day > calendar(now).day ? `${hour} tomorrow` : hour;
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
