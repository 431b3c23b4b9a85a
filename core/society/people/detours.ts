/** Taking someone out of their routine for a while. */
import type { Point } from "../../math/grid.ts";
import { HOUR } from "../../world/clock.ts";
import type { Society } from "../society.ts";
import type { Activity, Person } from "./person.ts";
import { isConfined, LONGEST_WALK, spellAt } from "./routine.ts";
import { STEP_SECONDS, whereIs } from "./whereabouts.ts";

/** A detour is remembered for as long as the best nose could smell it. */
export const REMEMBERED_SECONDS = 8 * HOUR;
export const MOST_EARLIER = 24;

/** They walk the path, wait at its end, and at `until` walk back to their routine. */
export interface Outing {
  readonly activity: Activity;
  readonly path: readonly Point[];
  readonly since: number;
  /** Seconds to a tile. */
  readonly pace: number;
  readonly until: number;
}

/** Someone's latest outing. */
export interface Detour extends Outing {
  /** Those before it, oldest first. Each was cut short by the next, if it was not over. */
  readonly earlier: readonly Outing[];
  /** There were too many to remember where they were before this time. */
  readonly knownFrom: number;
}

/** What is kept of a detour, and of those before it, when another begins. */
function pastOf(last: Detour | undefined, now: number): Pick<Detour, "earlier" | "knownFrom"> {
  if (!last) return { earlier: [], knownFrom: 0 };
  const { earlier, knownFrom, ...outing } = last;
  const walked = outing.path.slice(0, Math.floor((now - outing.since) / outing.pace) + 2);
  const all = [...earlier, ...outing.since < now ? [{ ...outing, path: walked }] : []];
  const kept = all.slice(-MOST_EARLIER);
  return { earlier: kept, knownFrom: kept.length < all.length ? kept[0]!.since : knownFrom };
}

/**
 * Returns when they will get to the end of the way. They stay there for `stay` seconds. Nothing moves the senseless,
 * and the confined neither walk off nor flee.
 */
export function sendAlong(
  society: Society,
  person: Person,
  way: readonly Point[],
  activity: Activity,
  stay: number,
  pace = STEP_SECONDS,
): number {
  const { state } = society;
  const last = state.society.detours[person.id];
  if (last?.activity === "senseless" && state.clock < last.until) return last.until;
  const isHeldBack = (way.length > 1 || activity === "fleeing") && isConfined(person);
  const path = isHeldBack ? [whereIs(society, person).at] : way;
  const arrival = state.clock + (path.length - 1) * pace;
  const tiles = path.map(({ x, y }) => ({ x, y }));
  state.society.detours[person.id] = {
    activity,
    path: tiles,
    since: state.clock,
    pace,
    until: arrival + stay,
    ...pastOf(last, state.clock),
  };
  return arrival;
}

/** As `sendAlong`, by the streets of the town that they are in. */
export function sendTo(
  society: Society,
  person: Person,
  to: Point,
  activity: Activity,
  stay: number,
  pace?: number,
): number {
  const { at } = whereIs(society, person);
  const town = society.ground.settlementAt(at.x, at.y)?.id ?? spellAt(person, society.state.clock).stop.town;
  const streets = society.census.streetsOf(town);
  return sendAlong(society, person, streets.way(at, streets.nearest(to)), activity, stay, pace);
}

/** Lets someone go back to their routine from wherever they have got to. */
export function release(society: Society, person: Person): void {
  const { at, activity } = whereIs(society, person);
  if (isDisturbed(society, person.id)) sendAlong(society, person, [at], activity, 0);
}

/** Whether they are on a detour, or on their way back from one. */
export function isDisturbed({ state }: Society, id: string): boolean {
  const detour = state.society.detours[id];
  return detour !== undefined && state.clock < detour.until + LONGEST_WALK;
}

/** Ids of those who are disturbed, in an order that a save does not change. */
export function strays(society: Society): string[] {
  return Object.keys(society.state.society.detours).filter((id) => isDisturbed(society, id)).sort();
}

export function forgetDetours({ state: { clock, society: { detours } } }: Society): void {
  if (clock % HOUR !== 0) return;
  for (const [id, { until }] of Object.entries(detours)) {
    if (clock > until + LONGEST_WALK + REMEMBERED_SECONDS) delete detours[id];
  }
}
