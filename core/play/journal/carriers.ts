/** The merchants and patrols whom the party knows of, where their timetables have them. */
import type { Point } from "../../math/grid.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import { slainIn, subjectsOf } from "../../society/knowledge/subjects.ts";
import { knownAs } from "../../society/people/acquaintance.ts";
import { type Person, VENUES } from "../../society/people/person.ts";
import { type Run, runsOf } from "../../society/people/runs.ts";
import { byRoutine } from "../../society/people/whereabouts.ts";
import type { Game } from "../game.ts";
import { notesOf } from "./facts.ts";

/** Its own run is the journey that they are on, or else their next. */
export interface CarrierView extends Run {
  readonly id: string;
  readonly name: string;
  readonly at: Point;
  /** That one, and those after it for a whole round. */
  readonly runs: readonly Run[];
}

/** Those whom the party has met or been told the road of, but for any that it knows at first hand to be dead. */
export function knownCarriers(game: Game): Person[] {
  const notes = notesOf(game).filter(({ belief }) => belief.how !== "invented");
  const roads = notes.filter(({ fact }) => defOf(game, fact).role === "carrier");
  const heardOf = new Set(roads.map((note) => subjectsOf(game, note).who));
  const dead = new Set(notes.filter(({ belief }) => !belief.from).map((note) => slainIn(game, note)));
  return Object.entries(game.state.journal.people)
    .flatMap(([id, { met }]) => (met || heardOf.has(id)) && !dead.has(id) && game.census.person(id) || [])
    .filter(({ routine }) => routine.some(({ venue }) => venue === VENUES.road));
}

/** It may have roads to find, so it is for when the map is shown. */
export function observeCarriers(game: Game): CarrierView[] {
  return knownCarriers(game).map((person) => {
    const { x, y } = byRoutine(game.census, person, game.state.clock).at;
    const runs = runsOf(game, person);
    return { id: person.id, name: knownAs(game, person), at: { x, y }, ...runs[0]!, runs };
  });
}
