/** A townsperson who is blamed for a deed, rightly or not, spends a day in the watch house. */
import { around, contains } from "../../math/grid.ts";
import { tell } from "../../society/knowledge/beliefs.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { peopleIn } from "../../society/people/crowd.ts";
import { sendTo } from "../../society/people/detours.ts";
import { stir } from "../../society/people/minds.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import { grown } from "../../world/tiles/plot.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { partySees } from "../surroundings/perception.ts";
import { detourOf, watchHouseOf } from "./watch.ts";
import { makesOut, NOTICE_TILES } from "./witnesses.ts";

const HELD_SECONDS = DAY;
const ESCORT_SECONDS = 5 * MINUTE;
const DISGRACE_STRESS = 40;
const MOST_REMEMBERED = 40;

/** Whether whoever an account blames has been taken in for it already, or is past taking. */
export function isAnsweredFor(game: Game, { who = "", matter }: Fact): boolean {
  return !isAtLarge(game, who) || game.state.law.prisoners.some((one) => one.who === who && one.matter === matter);
}

/** Everyone who sees it hears the charge, and so has something to talk of. */
export function takeIn(game: Game, guard: Person, suspect: Person, fact: Fact, town: string): void {
  const { law, clock } = game.state;
  const { at } = whereIs(game, suspect);
  tell(game, guard.id, suspect.id, fact, { town, trust: "surface" });
  for (const other of peopleIn(game, around(at, NOTICE_TILES.light))) {
    if (isAsleep(other) || !makesOut(game, other.at, at)) continue;
    tell(game, guard.id, other.person.id, fact, { town, trust: "surface", how: "overheard" });
  }
  if (partySees(game, at)) report(game, { type: "taken_in", who: suspect.id });
  const house = watchHouseOf(game, town);
  const cell = game.census.streetsOf(town).nearest(
    house ?? at,
    ({ x, y }) => !house || contains(grown(house, -1), x, y),
  );
  const prisoner = {
    who: suspect.id,
    matter: fact.matter,
    cell: { x: cell.x, y: cell.y },
    until: clock + HELD_SECONDS,
  };
  law.prisoners = [...law.prisoners, prisoner].slice(-MOST_REMEMBERED);
  stir(game, suspect, { stress: DISGRACE_STRESS });
  sendTo(game, suspect, cell, "resting", HELD_SECONDS);
  sendTo(game, guard, cell, "patrolling", ESCORT_SECONDS);
}

/** A prisoner whom something else has had on a detour, such as a talk, goes back to the cell. */
export function keepPrisoners(game: Game): void {
  const { law, clock } = game.state;
  for (const { who, cell, until } of law.prisoners) {
    const person = clock < until && isAtLarge(game, who) && game.census.person(who);
    if (person && !detourOf(game, person)) sendTo(game, person, cell, "resting", until - clock);
  }
}
