/** The tile that someone is on follows from their routine, the clock and any detour. */
import type { Point } from "../../math/grid.ts";
import { lerp } from "../../math/scalar.ts";
import type { Society } from "../society.ts";
import type { Census } from "./census.ts";
import { type Activity, type Person, VENUES } from "./person.ts";
import { LONGEST_WALK, type Spell, spellAt } from "./routine.ts";

/** The time of a step in town, which is the party's too. */
export const STEP_SECONDS = 10;

export interface Presence {
  readonly person: Person;
  readonly at: Point;
  /** What they are doing, or are on their way to do. */
  readonly activity: Activity;
  readonly walking: boolean;
}

function along(way: readonly Point[], seconds: number, pace: number): Pick<Presence, "at" | "walking"> {
  const steps = Math.floor(seconds / pace);
  return { at: way[Math.min(steps, way.length - 1)]!, walking: steps < way.length - 1 };
}

function walk(way: readonly Point[], seconds: number): Pick<Presence, "at" | "walking"> {
  return along(way, seconds, Math.min(STEP_SECONDS, LONGEST_WALK / way.length));
}

/** Where someone was as they set off for a stop in a town. */
function startOf(census: Census, person: Person, { stop, since }: Spell): Point {
  const before = spellAt(person, since - 1);
  if (before.stop.venue !== VENUES.road) return census.streetsOf(before.stop.town).spotOf(before.stop);
  const road = census.road(spellAt(person, before.since - 1).stop.town, stop.town);
  return census.streetsOf(stop.town).nearest(road.at(-1)!);
}

function onTheRoad(census: Census, person: Person, spell: Spell, time: number): Point {
  const { town } = spellAt(person, spell.since - 1).stop;
  const road = census.road(town, spell.stop.town);
  const elapsed = time - spell.since;
  if (elapsed < LONGEST_WALK) {
    const streets = census.streetsOf(town);
    return walk(streets.way(startOf(census, person, spell), streets.nearest(road[0]!)), elapsed).at;
  }
  const reached = (road.length - 1) * (elapsed - LONGEST_WALK) / (spell.until - spell.since - LONGEST_WALK);
  const [behind, ahead] = [road[Math.floor(reached)]!, road[Math.ceil(reached)]!];
  return { x: Math.round(lerp(behind.x, ahead.x, reached % 1)), y: Math.round(lerp(behind.y, ahead.y, reached % 1)) };
}

/** Where their routine has, or had, someone at some time. */
export function byRoutine(census: Census, person: Person, time: number): Presence {
  const spell = spellAt(person, time);
  const { stop, stop: { activity }, since } = spell;
  if (stop.venue === VENUES.road) {
    return { person, activity, at: onTheRoad(census, person, spell, time), walking: true };
  }
  const streets = census.streetsOf(stop.town);
  const spot = streets.spotOf(stop);
  if (time - since >= LONGEST_WALK) return { person, activity, at: spot, walking: false };
  return { person, activity, ...walk(streets.way(startOf(census, person, spell), spot), time - since) };
}

/** `time` may be in the past, though only their latest detour is remembered. */
export function whereIs({ census, state }: Society, person: Person, time: number = state.clock): Presence {
  const detour = state.society.detours[person.id];
  if (!detour || time < detour.since || time >= detour.until + LONGEST_WALK) return byRoutine(census, person, time);
  const { activity, path, since, pace, until } = detour;
  if (time < until) return { person, activity, ...along(path, time - since, pace) };
  const due = byRoutine(census, person, time);
  const { stop } = spellAt(person, time);
  if (stop.venue === VENUES.road) return due;
  const streets = census.streetsOf(stop.town);
  return { ...due, ...walk(streets.way(path.at(-1)!, streets.spotOf(stop)), time - until) };
}

export function isAsleep({ activity, walking }: Presence): boolean {
  return activity === "sleeping" && !walking;
}

/** Whether someone is alive and on the map. */
export function isAtLarge({ state }: Society, id: string): boolean {
  return !state.gone.includes(id) && !state.society.away.includes(id);
}
