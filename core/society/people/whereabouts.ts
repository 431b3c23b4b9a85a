/** The tile that someone is on follows from their routine, the clock and any detour. */
import type { Point } from "../../math/grid.ts";
import { lerp } from "../../math/scalar.ts";
import type { Society } from "../society.ts";
import type { Census } from "./census.ts";
import type { Outing } from "./detours.ts";
import { type Activity, type Person, type Stop, VENUES } from "./person.ts";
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

/** Seconds to a tile. Someone with far to go hurries. */
export function paceOver(way: readonly Point[]): number {
  return Math.min(STEP_SECONDS, LONGEST_WALK / way.length);
}

function walk(way: readonly Point[], seconds: number): Pick<Presence, "at" | "walking"> {
  return along(way, seconds, paceOver(way));
}

/** Where someone was as they set off for a stop in a town. */
function startOf(census: Census, person: Person, { stop, since }: Spell): Point {
  const before = spellAt(person, since - 1);
  if (before.stop.venue !== VENUES.road) return census.streetsOf(before.stop.town).spotOf(before.stop);
  const road = census.road(spellAt(person, before.since - 1).stop.town, stop.town);
  return census.streetsOf(stop.town).nearest(road.at(-1)!);
}

/** The road of a spell that is spent on one. */
export function roadOf(census: Census, person: Person, { stop, since }: Spell): readonly Point[] {
  return census.road(spellAt(person, since - 1).stop.town, stop.town);
}

/** The walk through a town with which a spell begins: to the stop, or out to the road. */
export function wayOf(census: Census, person: Person, spell: Spell): readonly Point[] {
  const isLeaving = spell.stop.venue === VENUES.road;
  const streets = census.streetsOf((isLeaving ? spellAt(person, spell.since - 1) : spell).stop.town);
  const end = isLeaving ? streets.nearest(roadOf(census, person, spell)[0]!) : streets.spotOf(spell.stop);
  return streets.way(startOf(census, person, spell), end);
}

/** The walk from the end of an outing back to a stop in a town. */
export function wayBack(census: Census, { path }: Outing, stop: Stop): readonly Point[] {
  const streets = census.streetsOf(stop.town);
  return streets.way(path.at(-1)!, streets.spotOf(stop));
}

function onTheRoad(census: Census, person: Person, spell: Spell, time: number): Point {
  const elapsed = time - spell.since;
  if (elapsed < LONGEST_WALK) return walk(wayOf(census, person, spell), elapsed).at;
  const road = roadOf(census, person, spell);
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
  if (time - since < LONGEST_WALK) return { person, activity, ...walk(wayOf(census, person, spell), time - since) };
  return { person, activity, at: census.streetsOf(stop.town).spotOf(stop), walking: false };
}

/** `time` may be in the past, though detours are remembered only for some hours. */
export function whereIs({ census, state }: Society, person: Person, time: number = state.clock): Presence {
  const latest = state.society.detours[person.id];
  const detour = latest && time < latest.since ? latest.earlier.findLast(({ since }) => since <= time) : latest;
  if (!detour || time >= detour.until + LONGEST_WALK) return byRoutine(census, person, time);
  const { activity, path, since, pace, until } = detour;
  if (time < until) return { person, activity, ...along(path, time - since, pace) };
  const due = byRoutine(census, person, time);
  const { stop } = spellAt(person, time);
  if (stop.venue === VENUES.road) return due;
  return { ...due, ...walk(wayBack(census, detour, stop), time - until) };
}

/** Knocked out. Unlike a sleeper, they cannot be woken. */
export function isSenseless({ activity, walking }: Presence): boolean {
  return activity === "senseless" && !walking;
}

/** Whether they notice nothing, in bed or senseless. */
export function isAsleep(presence: Presence): boolean {
  return presence.activity === "sleeping" && !presence.walking || isSenseless(presence);
}

/** Whether someone is alive and on the map. */
export function isAtLarge({ state }: Society, id: string): boolean {
  return !state.gone.includes(id) && !state.society.away.includes(id);
}
