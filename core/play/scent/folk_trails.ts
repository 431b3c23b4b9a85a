/** Townspeople's trails, which follow from where their routines and detours have had them. */
import { distance, enclosing, overlaps, type Point, type Rect } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Census } from "../../society/people/census.ts";
import { STRAY_TILES } from "../../society/people/crowd.ts";
import type { Outing } from "../../society/people/detours.ts";
import { type Person, type Stop, VENUES } from "../../society/people/person.ts";
import { LONGEST_WALK, type Spell, spellAt } from "../../society/people/routine.ts";
import { byRoutine, paceOver, roadOf, STEP_SECONDS, wayBack, wayOf } from "../../society/people/whereabouts.ts";
import { calendar } from "../../world/clock.ts";
import { grown } from "../../world/tiles/plot.ts";
import { OUTSKIRTS, townArea } from "../../world/town/plan.ts";
import type { Game } from "../game.ts";
import { spansAtLarge } from "./absences.ts";
import { printsAlong, printsOnRoad, type Span, within } from "./footfalls.ts";
import { type Print, type Trail, tread } from "./trail.ts";

/** What is known of one stop, which is the same every day. A way is found only when it could matter. */
interface Course {
  /** The towns where it begins and ends, each with its outskirts, and all that its road could cross. */
  readonly from: Rect;
  readonly to: Rect;
  readonly range: Rect;
  way?: readonly Point[];
  bounds?: Rect;
}

const courses = new WeakMap<Census, WeakMap<Stop, Course>>();

function courseOf(census: Census, person: Person, { stop, since }: Spell): Course {
  const known = courses.get(census) ?? courses.set(census, new WeakMap()).get(census)!;
  let course = known.get(stop);
  if (!course) {
    const [from, to] = [entry(census.towns, spellAt(person, since - 1).stop.town), entry(census.towns, stop.town)];
    const range = enclosing([from, to], STRAY_TILES);
    known.set(stop, course = { from: grown(townArea(from), OUTSKIRTS), to: grown(townArea(to), OUTSKIRTS), range });
  }
  return course;
}

/** Someone with something to hide, and a rival to hang it on, goes about after dark in that rival's scent. */
function habitualGuise({ tier, secret, personality, ties }: Person, { since }: Spell): string | undefined {
  const isSly = personality.includes("greedy") || personality.includes("sour");
  // What an authored person wears is for their story to say.
  if (tier === 1 || secret === null || !isSly) return undefined;
  const { phase } = calendar(since);
  return phase === "evening" || phase === "night" ? ties.find(({ kind }) => kind === "rival")?.with : undefined;
}

/** Each spell of someone's routine that has a part in a span, with that part. */
function spellsIn(person: Person, span: Span): { spell: Spell; part: Span }[] {
  const spells = [];
  for (let time = span.since; time <= span.until;) {
    const spell = spellAt(person, time);
    spells.push({ spell, part: within(span, spell.since, spell.until - 1) });
    time = spell.until;
  }
  return spells;
}

/** The walk through a town with which a spell begins, and the wait at its end. */
function townPrints(census: Census, person: Person, spell: Spell, area: Rect, span: Span): Print[] {
  const { stop, since } = spell;
  const course = courseOf(census, person, spell);
  if (span.since > span.until || !overlaps(area, stop.venue === VENUES.road ? course.from : course.to)) return [];
  if (span.since >= since + LONGEST_WALK) {
    return printsAlong([byRoutine(census, person, span.since).at], since, STEP_SECONDS, span, area);
  }
  const way = course.way ??= wayOf(census, person, spell);
  return overlaps(area, course.bounds ??= enclosing(way, 0)) ? printsAlong(way, since, paceOver(way), span, area) : [];
}

function routineTrails({ census }: Game, person: Person, area: Rect, span: Span): Trail[] {
  const trails: Trail[] = [];
  for (const { spell, part } of spellsIn(person, span)) {
    const lay = (prints: Print[]) =>
      prints.length > 0 && trails.push({ by: person.id, guise: habitualGuise(person, spell), prints });
    if (spell.stop.venue !== VENUES.road) lay(townPrints(census, person, spell, area, part));
    else if (overlaps(area, courseOf(census, person, spell).range)) {
      const leg = { since: spell.since + LONGEST_WALK, until: spell.until };
      lay(townPrints(census, person, spell, area, within(part, spell.since, leg.since - 1)));
      lay(printsOnRoad(roadOf(census, person, spell), leg, within(part, leg.since, leg.until), area));
    }
  }
  return trails;
}

/** The way out, the wait at its end, and the way back. */
function outingPrints(game: Game, person: Person, outing: Outing, area: Rect, span: Span): (readonly Print[])[] {
  const { path, since, pace, until } = outing;
  const back = spellsIn(person, within(span, until, Infinity)).flatMap(({ spell: { stop }, part }) => {
    if (stop.venue === VENUES.road) return routineTrails(game, person, area, part).map(({ prints }) => prints);
    const way = wayBack(game.census, outing, stop);
    return [printsAlong(way, until, paceOver(way), part, area)];
  });
  return [printsAlong(path, since, pace, within(span, since, until - 1), area), ...back];
}

/** A chase is a new outing at every step, and leaves one trail. */
function joined(parts: readonly (readonly Print[])[]): Print[][] {
  const wholes: Print[][] = [];
  for (const [first, ...rest] of parts) {
    if (!first) continue;
    const whole = wholes.at(-1);
    if (whole && distance(whole.at(-1)!, first) <= 1) tread(whole, first, first.time);
    else wholes.push([first]);
    wholes.at(-1)!.push(...rest);
  }
  return wholes;
}

/** Their routine has them wherever no outing does. */
function trailsIn(game: Game, person: Person, area: Rect, span: Span): Trail[] {
  const detour = game.state.society.detours[person.id];
  if (!detour) return routineTrails(game, person, area, span);
  const outings = [...detour.earlier, detour];
  const [trails, parts]: [Trail[], (readonly Print[])[]] = [[], []];
  let time = detour.knownFrom;
  for (const [index, outing] of outings.entries()) {
    trails.push(...routineTrails(game, person, area, within(span, time, outing.since - 1)));
    time = Math.min(outing.until + LONGEST_WALK, outings[index + 1]?.since ?? Infinity);
    parts.push(...outingPrints(game, person, outing, area, within(span, outing.since, time - 1)));
  }
  return [
    ...trails,
    ...joined(parts).map((prints) => ({ by: person.id, prints })),
    ...routineTrails(game, person, area, within(span, time, Infinity)),
  ];
}

/** Splits a trail into what was laid in some span of time, and what was not. */
function during(trail: Trail, since: number, until: number): { worn: Trail; unworn: Trail[] } {
  const part = (test: (time: number) => boolean) => ({
    ...trail,
    prints: trail.prints.filter(({ time }) => test(time)),
  });
  return {
    worn: part((time) => time >= since && time <= until),
    unworn: [part((time) => time < since), part((time) => time > until)],
  };
}

function trailsOf(game: Game, person: Person, area: Rect, since: number): Trail[] {
  const guise = game.state.scent.guises[person.id];
  const trails = spansAtLarge(game, person.id, since).flatMap((span) => trailsIn(game, person, area, span));
  if (!guise) return trails;
  return trails.flatMap((trail) => {
    const { worn, unworn } = during(trail, guise.since, guise.until);
    return [{ ...worn, guise: guise.as }, ...unworn];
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
  // Someone whom a fight has taken out of their routine was not where it says.
  return [...people].filter(({ id }) => !Object.hasOwn(state.creatures, id))
    .flatMap((person) => trailsOf(game, person, area, Math.max(0, since)));
}
