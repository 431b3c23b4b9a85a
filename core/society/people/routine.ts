/** What someone is doing follows from their routine and the clock. */
import { samePoint } from "../../math/grid.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import type { Person, Stop } from "./person.ts";

/** However far it is, nobody takes longer than this to walk from one stop to the next in a town. */
export const LONGEST_WALK = 20 * MINUTE;

/** A stop, on some day. */
export interface Spell {
  readonly stop: Stop;
  /** When they set off for it, and when they will leave it. */
  readonly since: number;
  readonly until: number;
}

/** The seconds after which a routine repeats. */
export function cycleOf({ routine }: Person): number {
  return (Math.floor(routine[routine.length - 1]!.from * MINUTE / DAY) + 1) * DAY;
}

/** Someone who only ever rests and sleeps on one tile, as a prisoner does, cannot be made to leave it. */
export function isConfined({ routine }: Person): boolean {
  const cell = routine[0]?.post;
  return cell !== undefined &&
    routine.every(({ post, activity }) =>
      post && samePoint(post, cell) && (activity === "resting" || activity === "sleeping")
    );
}

export function spellAt(person: Person, time: number): Spell {
  const { routine } = person;
  const last = routine.length - 1;
  const cycle = cycleOf(person);
  let start = Math.floor(time / cycle) * cycle;
  let index = last;
  while (index >= 0 && start + routine[index]!.from * MINUTE > time) index--;
  if (index < 0) [index, start] = [last, start - cycle];
  const stop = routine[index]!;
  const until = index === last ? cycle + routine[0]!.from * MINUTE : routine[index + 1]!.from * MINUTE;
  return { stop, since: start + stop.from * MINUTE, until: start + until };
}
