/** The merchants and patrols whom the party knows of, where their timetables have them. */
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import { slainIn, subjectsOf } from "../../society/knowledge/subjects.ts";
import { knownAs } from "../../society/people/acquaintance.ts";
import { type Person, VENUES } from "../../society/people/person.ts";
import { type Spell, spellAt } from "../../society/people/routine.ts";
import { byRoutine } from "../../society/people/whereabouts.ts";
import type { Game } from "../game.ts";
import { notesOf } from "./facts.ts";

/** The journey that someone is on, or else their next. */
export interface Run {
  /** Names of settlements. */
  readonly from: string;
  readonly to: string;
  readonly goal: Point;
  readonly leaves: number;
  readonly due: number;
}

export interface CarrierView extends Run {
  readonly id: string;
  readonly name: string;
  readonly at: Point;
}

function nextRoad(person: Person, time: number): Spell {
  const spell = spellAt(person, time);
  return spell.stop.venue === VENUES.road ? spell : nextRoad(person, spell.until);
}

export function runOf({ census, state }: Game, person: Person): Run {
  const { stop, since, until } = nextRoad(person, state.clock);
  const { x, y, name } = entry(census.towns, stop.town);
  const from = entry(census.towns, spellAt(person, since - 1).stop.town).name;
  return { from, to: name, goal: { x, y }, leaves: since, due: until };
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
    return { id: person.id, name: knownAs(game, person), at: { x, y }, ...runOf(game, person) };
  });
}
