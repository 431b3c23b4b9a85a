/** The journeys that a traveller's timetable has for them. */
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Society } from "../society.ts";
import { type Person, VENUES } from "./person.ts";
import { cycleOf, spellAt } from "./routine.ts";

export interface Run {
  /** Names of settlements. */
  readonly from: string;
  readonly to: string;
  readonly goal: Point;
  readonly leaves: number;
  readonly due: number;
}

/** The one that they are on, if any, and all that they will set out on in one round of their routine. */
export function runsOf({ census, state: { clock } }: Society, person: Person): Run[] {
  const runs: Run[] = [];
  const end = clock + cycleOf(person);
  for (let spell = spellAt(person, clock); spell.since <= end; spell = spellAt(person, spell.until)) {
    const { stop, since, until } = spell;
    if (stop.venue !== VENUES.road) continue;
    const { x, y, name } = entry(census.towns, stop.town);
    const from = entry(census.towns, spellAt(person, since - 1).stop.town).name;
    runs.push({ from, to: name, goal: { x, y }, leaves: since, due: until });
  }
  return runs;
}
