import type { Run, Stance } from "../../../../core/play/journal/mod.ts";
import { capitalised } from "../../../../core/rules/words.ts";
import type { Access, Trust } from "../../../../core/society/people/person.ts";
import { calendar } from "../../../../core/world/clock.ts";
import { dayAndTime } from "../../words.ts";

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

const TRUSTS: Readonly<Record<Trust, string>> = {
  surface: "kept to small talk",
  real: "spoke freely",
  secret: "would confide in you",
};
const ACCESSES: Readonly<Record<Access, string>> = {
  public: "",
  insider: " Took you for one of their own.",
  authority: " Took you for the law.",
  peer: " Took you for an equal.",
  hostile: " Wanted nothing to do with you.",
};

export function stanceInWords({ mood, trust, access }: Stance): string {
  return `${capitalised(mood)}, and ${TRUSTS[trust]}.${ACCESSES[access]}`;
}
