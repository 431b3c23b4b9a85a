/** Townspeople's trails, which follow from where their routines and detours have had them. */
import { contains, enclosing, overlaps, type Rect, samePoint } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Census } from "../../society/people/census.ts";
import type { Detour } from "../../society/people/detours.ts";
import { type Person, type Stop, VENUES } from "../../society/people/person.ts";
import { LONGEST_WALK, type Spell, spellAt } from "../../society/people/routine.ts";
import { byRoutine, isAtLarge, type Presence, STEP_SECONDS, whereIs } from "../../society/people/whereabouts.ts";
import { STRAY_TILES } from "../../society/people/crowd.ts";
import { calendar } from "../../world/clock.ts";
import { grown } from "../../world/ground/plot.ts";
import { OUTSKIRTS, townArea } from "../../world/town/plan.ts";
import type { Game } from "../game.ts";
import { type Print, type Trail, tread } from "./trail.ts";

/** Someone with far to go takes more than a step in a step's time, and a line between two glimpses could cut a wall. */
const GLIMPSE_SECONDS = STEP_SECONDS / 2;

/** The way to one stop. It is the same every day, so its times are counted from setting off. */
interface Walk {
  readonly prints: readonly Print[];
  readonly bounds: Rect;
}

const walks = new WeakMap<Census, WeakMap<Stop, Walk>>();

/** Each print has the time at which it was reached. It stops short when they stand still. */
function retrace(presenceAt: (time: number) => Presence, since: number, until: number): Print[] {
  const prints: Print[] = [];
  for (let time = since; time < until; time += GLIMPSE_SECONDS) {
    const { at, walking } = presenceAt(time);
    if (!prints.at(-1) || !samePoint(at, prints.at(-1)!)) tread(prints, at, time);
    if (!walking) break;
  }
  return prints;
}

function walkOf(census: Census, person: Person, { stop, since, until }: Spell): Walk {
  const known = walks.get(census) ?? walks.set(census, new WeakMap()).get(census)!;
  if (!known.has(stop)) {
    const prints = retrace((time) => byRoutine(census, person, since + time), 0, until - since);
    known.set(stop, { prints, bounds: enclosing(prints, 0) });
  }
  return known.get(stop)!;
}

/** The part of a walk that crosses an area, and one print more, so that only a true end looks like an arrival there. */
function clipped(prints: readonly Print[], area: Rect): readonly Print[] {
  const isInside = ({ x, y }: Print) => contains(area, x, y);
  const first = prints.findIndex(isInside);
  return first < 0 ? [] : prints.slice(first, prints.findLastIndex(isInside) + 2);
}

/** What had been laid by `now` of some prints whose times count from `since`. Their maker is still on the last. */
function laidBy(prints: readonly Print[], since: number, now: number): Print[] {
  const laid: Print[] = [];
  for (const { x, y, time } of prints) {
    if (since + time > now) break;
    laid.push({ x, y, time: since + time });
  }
  const last = laid.pop();
  if (last) laid.push({ x: last.x, y: last.y, time: now });
  return laid;
}

/** It spares finding the streets of a far town, or a road that cannot come near. */
function mayCross({ towns }: Census, person: Person, { stop, since }: Spell, area: Rect): boolean {
  const to = entry(towns, stop.town);
  if (stop.venue !== VENUES.road) return overlaps(area, grown(townArea(to), OUTSKIRTS));
  return overlaps(area, enclosing([entry(towns, spellAt(person, since - 1).stop.town), to], STRAY_TILES));
}

/** Someone with something to hide, and a rival to hang it on, goes about after dark in that rival's scent. */
function habitualGuise({ tier, secret, personality, ties }: Person, { since }: Spell): string | undefined {
  const isSly = personality.includes("greedy") || personality.includes("sour");
  // What an authored person wears is for their story to say.
  if (tier === 1 || secret === null || !isSly) return undefined;
  const { phase } = calendar(since);
  return phase === "evening" || phase === "night" ? ties.find(({ kind }) => kind === "rival")?.with : undefined;
}

function routineTrails({ census, state }: Game, person: Person, area: Rect, since: number): Trail[] {
  const trails: Trail[] = [];
  for (let until = state.clock; until >= Math.max(0, since);) {
    const spell = spellAt(person, until);
    if (mayCross(census, person, spell, area)) {
      const walk = walkOf(census, person, spell);
      if (overlaps(area, walk.bounds)) {
        const prints = laidBy(clipped(walk.prints, area), spell.since, until);
        trails.push({ by: person.id, guise: habitualGuise(person, spell), prints });
      }
    }
    until = spell.since - 1;
  }
  return trails;
}

/** The way out, the wait at its end, and the way back. */
function detourTrail(game: Game, person: Person, { path, since, pace, until }: Detour): Trail {
  const { clock } = game.state;
  const out = laidBy(path.map(({ x, y }, i) => ({ x, y, time: i * pace })), since, Math.min(clock, until));
  const presenceAt = (time: number) => whereIs(game, person, time);
  const prints = [...out, ...retrace(presenceAt, until, Math.min(clock, until + LONGEST_WALK))];
  tread(prints, presenceAt(clock).at, clock);
  return { by: person.id, prints };
}

/** Splits a trail into what was laid in some span of time, and what was not. */
function during(trail: Trail, since: number, until: number): { within: Trail; without: Trail[] } {
  const part = (test: (time: number) => boolean) => ({
    ...trail,
    prints: trail.prints.filter(({ time }) => test(time)),
  });
  return {
    within: part((time) => time >= since && time <= until),
    without: [part((time) => time < since), part((time) => time > until)],
  };
}

function trailsOf(game: Game, person: Person, area: Rect, since: number): Trail[] {
  const { society, scent } = game.state;
  const [detour, guise] = [society.detours[person.id], scent.guises[person.id]];
  let trails = routineTrails(game, person, area, since);
  if (detour) {
    const before = trails.map((trail) => during(trail, detour.since, Infinity).without[0]!);
    trails = [...before, detourTrail(game, person, detour)];
  }
  if (!guise) return trails;
  return trails.flatMap((trail) => {
    const { within, without } = during(trail, guise.since, guise.until);
    return [{ ...within, guise: guise.as }, ...without];
  });
}

/** At least every trail that townspeople have left in an area since some time. */
export function folkTrails(game: Game, area: Rect, since: number): Trail[] {
  const { census, world, state } = game;
  const towns = world.settlements.filter((town) => overlaps(area, grown(townArea(town), OUTSKIRTS)));
  const people = new Set([
    ...towns.flatMap(({ id }) => census.folkOf(id).residents),
    ...census.travellers,
    ...Object.keys(state.society.detours).sort().flatMap((id) => census.person(id) ?? []),
  ]);
  // Someone who is dead or away, or whom a fight has taken out of their routine, was not where it says.
  return [...people].filter(({ id }) => isAtLarge(game, id) && !Object.hasOwn(state.creatures, id))
    .flatMap((person) => trailsOf(game, person, area, since));
}
