/** Being stopped by the watch, and the ways out of it. */
import { distance } from "../../math/grid.ts";
import { clamp } from "../../math/scalar.ts";
import { entry } from "../../math/table.ts";
import { rollCheck } from "../../rules/checks.ts";
import type { Creature } from "../../rules/creature.ts";
import { whyTooDear } from "../../rules/items/prices.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { peopleIn } from "../../society/people/crowd.ts";
import { release, sendAlong } from "../../society/people/detours.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { DAY, HOUR, MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { endJourney } from "../commands/travel.ts";
import { type Game, heroOf } from "../game.ts";
import { bringParty } from "../party/following.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { REACH_TILES } from "../townsfolk/reach.ts";
import { callOut, cueFor, say } from "../townsfolk/speech.ts";
import { premisesAt } from "./premises.ts";
import type { Hunter } from "./pursuit.ts";
import {
  type Charge,
  fineFor,
  heldAgainstParty,
  knownCharges,
  readCharges,
  settle,
  waive,
  worthIn,
} from "./warrants.ts";
import { isWatch, stationPurposes, watchHouseOf } from "./watch.ts";

export const PLEAS = ["persuasion", "deception"] as const;

export type Plea = typeof PLEAS[number];

/** The DC of a plea rises by 1 for every so many fangs of the fine. */
const PLEA_DC = { least: 12, most: 30, fangs: 10 };
const SENTENCE = { perFang: HOUR, least: 4 * HOUR, most: 10 * DAY };
/** How long a guard waits for an answer. */
const PATIENCE_SECONDS = 10 * MINUTE;
/** The start that the party has when it runs. */
const HEAD_START_SECONDS = 2 * MINUTE;
const DOORSTEP_TILES = 16;

function guardOf(game: Game): Person | undefined {
  const { arrest } = game.state.law;
  return arrest && isAtLarge(game, arrest.guard) ? game.census.person(arrest.guard) : undefined;
}

function fineIn(game: Game, town: string): number {
  return fineFor(game, knownCharges(game, town));
}

/** Returns whether a guard who sees the party was near enough. */
export function makeArrest(game: Game, after: readonly Hunter[]): boolean {
  const { law, clock } = game.state;
  const { x, y } = heroOf(game).at;
  const captor = after.find(({ at, sees }) => sees && distance(at, heroOf(game).at) <= REACH_TILES);
  if (!captor) return false;
  const { guard, at } = captor;
  const town = townAt(game);
  endJourney(game, "halted");
  readCharges(game, guard, town);
  const fine = fineIn(game, town);
  const words = say(game, cueFor(game, guard, "arrest"), { fine: String(fine) })?.text ?? "";
  law.arrest = { guard: guard.id, town, at: { x, y }, since: clock, words };
  sendAlong(game, guard, [at], "talking", PATIENCE_SECONDS);
  report(game, { type: "arrested", who: guard.id, fine });
  return true;
}

export function endArrest(game: Game): void {
  const guard = guardOf(game);
  if (guard) release(game, guard);
  game.state.law.arrest = null;
}

export function defy(game: Game): void {
  for (const { warrant } of chargesHere(game)) Object.assign(warrant, { defied: true, pleaded: true });
  endArrest(game);
}

/** To walk off, or to keep the guard waiting, is to defy the watch. A guard who has been silenced lets the party be. */
export function reviewArrest(game: Game): void {
  const { law, clock } = game.state;
  const [{ arrest }, guard] = [law, guardOf(game)];
  if (!arrest) return;
  if (!guard || game.state.fight || heldAgainstParty(game, guard, arrest.town).length === 0) return endArrest(game);
  if (distance(heroOf(game).at, arrest.at) <= REACH_TILES && clock < arrest.since + PATIENCE_SECONDS) return;
  defy(game);
  law.respite = clock + HEAD_START_SECONDS;
  sendAlong(game, guard, [whereIs(game, guard).at], "tracking", HEAD_START_SECONDS + MINUTE);
  report(game, { type: "fled_arrest", fine: fineIn(game, arrest.town) });
}

/** The town whose watch house the hero is in, and those of the watch who are in it too, and awake. */
export function stationAt(game: Game): { town: string; staff: Person[] } | undefined {
  const premises = premisesAt(game, heroOf(game).at);
  if (!premises || !stationPurposes(game).includes(premises.building.purpose)) return undefined;
  const staff = peopleIn(game, premises.building).filter((one) => isWatch(game, one.person) && !isAsleep(one));
  return { town: premises.town.id, staff: staff.map(({ person }) => person) };
}

/** What the party can answer for where it stands. */
export function chargesHere(game: Game): Charge[] {
  const station = stationAt(game);
  const town = game.state.law.arrest?.town ?? (station?.staff.length ? station.town : undefined);
  return town ? knownCharges(game, town) : [];
}

export function checkAskWatch(game: Game): Checked {
  const station = stationAt(game);
  if (!station) return refuse("That is for a watch house.");
  const { town, staff } = station;
  if (staff.length === 0) return refuse("None of the watch is here to ask.");
  return () => {
    for (const guard of staff) readCharges(game, guard, town);
    report(game, { type: "bounty_told", town: entry(game.census.towns, town).name, fine: fineIn(game, town) });
  };
}

const NO_CHARGE = refuse("There is no charge to answer here.");

export function checkPayFine(game: Game): Checked {
  const { state } = game;
  const charges = chargesHere(game);
  const fine = fineFor(game, charges);
  if (charges.length === 0) return NO_CHARGE;
  const tooDear = whyTooDear(fine, state.fangs, "The fine is");
  if (tooDear) return tooDear;
  return () => {
    const guard = guardOf(game);
    state.fangs -= fine;
    settle(game, charges);
    report(game, { type: "fine_paid", fine });
    if (guard) callOut(game, guard, "fine_paid");
    endArrest(game);
  };
}

/** The time to be served, and the fangs that are taken towards what was stolen. */
export function sentenceFor(game: Game, charges: readonly Charge[]): { seconds: number; forfeit: number } {
  return {
    seconds: clamp(fineFor(game, charges) * SENTENCE.perFang, SENTENCE.least, SENTENCE.most),
    forfeit: Math.min(game.state.fangs, worthIn(charges)),
  };
}

/** The party serves its time, and is put out at the watch house door. With no watch house, it is held out of doors. */
export function jail(game: Game, town: string): void {
  const { state, ground } = game;
  const charges = knownCharges(game, town);
  const { seconds, forfeit } = sentenceFor(game, charges);
  endArrest(game);
  settle(game, charges);
  const door = watchHouseOf(game, town)?.doors[0] ?? heroOf(game).at;
  bringParty(game, sceneOf(game, [door]), door, DOORSTEP_TILES, ({ x, y }) => !ground.buildingAt(x, y));
  Object.assign(state, { fangs: state.fangs - forfeit, unfinished: null, marched: 0, sneaking: false });
  state.law.respite = state.law.jailedUntil = state.clock + seconds;
  advance(game, seconds);
  report(game, { type: "jailed", seconds, forfeit });
}

export function checkServeTime(game: Game): Checked {
  const [charge] = chargesHere(game);
  return charge ? () => jail(game, charge.warrant.town) : NO_CHARGE;
}

export function pleaDc(game: Game, charges: readonly Charge[]): number {
  return Math.min(PLEA_DC.most, PLEA_DC.least + Math.floor(fineFor(game, charges) / PLEA_DC.fangs));
}

export function checkPlead(game: Game, member: Creature, skill: Plea): Checked {
  if (!PLEAS.includes(skill)) return refuse("A plea is by persuasion or deception.");
  if (!game.state.law.arrest) return refuse("Nobody is arresting you.");
  const charges = chargesHere(game);
  if (charges.some(({ warrant }) => warrant.pleaded)) return refuse("The watch has heard enough from you.");
  return () => {
    const passed = rollCheck(sceneOf(game), member, skill, pleaDc(game, charges));
    for (const { warrant } of charges) warrant.pleaded = true;
    report(game, { type: "plea_heard", passed });
    if (!passed) return;
    waive(game, charges, guardOf(game));
    endArrest(game);
  };
}
