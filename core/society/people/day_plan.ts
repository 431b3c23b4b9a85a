/** The routines of generated townspeople. */
import { between, chance, type Next, pick } from "../../math/draws.ts";
import type { Point } from "../../math/grid.ts";
import { MINUTE } from "../../world/clock.ts";
import { type Activity, type Stop, type TradeDef, VENUES } from "./person.ts";
import { LONGEST_WALK } from "./routine.ts";

const HOUR = 60;
const LAST_MINUTE = 24 * HOUR - 1;
const ROUND_MINUTES = 50;
const MUSTER_MINUTES = 50;
const TAVERN_PERCENT = 30;
const SQUARE_PERCENT = 20;

/** What a day is planned round. */
export interface Livelihood {
  readonly town: string;
  readonly trade: TradeDef;
  readonly home: string;
  readonly work: string;
  readonly post?: Point;
  /** Venues that an errand may lead to. */
  readonly calls: readonly string[];
  /** Takes an evening's place in a tavern, if any has one left. */
  readonly findSeat: () => string | undefined;
  /** Where the watch musters, and where it walks its rounds. */
  readonly station: string;
  readonly beat: readonly Point[];
}

type Add = (from: number, venue: string, activity: Activity, post?: Point) => void;

function planWork(
  { trade, work, post, calls, beat }: Livelihood,
  from: number,
  to: number,
  add: Add,
  next: Next,
): void {
  if (trade.duty === "watch" && !post) {
    for (let at = from; at < to; at += ROUND_MINUTES) add(at, VENUES.streets, "patrolling", pick(next, beat));
    return;
  }
  add(from, work, "working", post);
  // Those with a counter or a gate to mind do not leave it.
  if (trade.duty) return;
  for (const half of [0, 1]) {
    const span = Math.floor((to - from) / 2);
    if (span < 3 * HOUR) return;
    const leaving = from + half * span + between(next, HOUR / 2, span - 2 * HOUR);
    const call = pick(next, calls) ?? VENUES.square;
    add(leaving, call, call === VENUES.square ? "idling" : call === VENUES.tavern ? "drinking" : "visiting");
    add(leaving + between(next, 50, 80), work, "working", post);
  }
}

function draft(livelihood: Livelihood, next: Next): Stop[] {
  const { town, home, trade, station, findSeat } = livelihood;
  const stops: Stop[] = [];
  const add: Add = (from, venue, activity, post) =>
    stops.push({ from: Math.min(from, LAST_MINUTE), town, venue, activity, ...post && { post } });
  const [start, end] = [trade.hours[0] * HOUR + between(next, 0, 25), trade.hours[1] * HOUR + between(next, 0, 25)];
  /** The watch meets as each shift begins and ends. Returns when they are free. */
  function muster(from: number): number {
    if (trade.duty !== "watch") return from;
    add(from, station, "mustering");
    return from + MUSTER_MINUTES;
  }
  if (end < start) {
    // A night's work runs over the end of the day.
    planWork(livelihood, 0, end, add, next);
    const bedtime = muster(end);
    add(bedtime, home, "sleeping");
    add(Math.max(bedtime, start - 3 * HOUR), VENUES.tavern, "drinking");
    planWork(livelihood, muster(start), LAST_MINUTE, add, next);
    return stops;
  }
  add(Math.max(0, start - between(next, 45, 75)), home, "resting");
  planWork(livelihood, muster(start), end, add, next);
  const free = muster(end);
  const bedtime = between(next, 21 * HOUR, 23 * HOUR);
  if (free + 2 * HOUR < bedtime) {
    const tavern = chance(next, TAVERN_PERCENT) && findSeat();
    if (tavern) add(free, tavern, "drinking");
    else if (chance(next, SQUARE_PERCENT)) add(free, VENUES.square, "idling");
    add(stops.at(-1)!.from === free ? bedtime - HOUR : free, home, "resting");
  }
  add(Math.max(free, bedtime), home, "sleeping");
  return stops;
}

/** Nobody sets off for a stop that they would have to leave before they got there. */
export function planDay(livelihood: Livelihood, next: Next): Stop[] {
  const stops = draft(livelihood, next);
  const endOf = (index: number) => stops[index + 1]?.from ?? stops[0]!.from + 24 * HOUR;
  return stops.filter(({ from }, index) => (endOf(index) - from) * MINUTE >= LONGEST_WALK);
}
