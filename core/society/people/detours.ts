/** Taking someone out of their routine for a while. */
import type { Point } from "../../math/grid.ts";
import type { Society } from "../society.ts";
import type { Activity, Person } from "./person.ts";
import { LONGEST_WALK, spellAt } from "./routine.ts";
import { STEP_SECONDS, whereIs } from "./whereabouts.ts";

/** They walk the path, wait at its end, and at `until` walk back to their routine. */
export interface Detour {
  readonly activity: Activity;
  readonly path: readonly Point[];
  readonly since: number;
  /** Seconds to a tile. */
  readonly pace: number;
  readonly until: number;
}

/** Returns when they will get to the end of the path. They stay there for `stay` seconds. */
export function sendAlong(
  { state }: Society,
  { id }: Person,
  path: readonly Point[],
  activity: Activity,
  stay: number,
  pace = STEP_SECONDS,
): number {
  const arrival = state.clock + (path.length - 1) * pace;
  const tiles = path.map(({ x, y }) => ({ x, y }));
  state.society.detours[id] = { activity, path: tiles, since: state.clock, pace, until: arrival + stay };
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
  if (society.state.society.detours[person.id]) sendAlong(society, person, [at], activity, 0);
}

/** Whether they are on a detour, or on their way back from one. */
export function isDisturbed({ state }: Society, id: string): boolean {
  const detour = state.society.detours[id];
  return detour !== undefined && state.clock < detour.until + LONGEST_WALK;
}

export function forgetDetours(society: Society): void {
  const { detours } = society.state.society;
  for (const id of Object.keys(detours)) if (!isDisturbed(society, id)) delete detours[id];
}
