/** Who keeps the peace in a town, and who is free to act. */
import { entry } from "../../math/table.ts";
import { beliefOf } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import type { Folk } from "../../society/people/census.ts";
import { type Activity, keepsLaw, type Person, VENUES } from "../../society/people/person.ts";
import { LONGEST_WALK, spellAt } from "../../society/people/routine.ts";
import { isAsleep, isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import type { Building } from "../../world/tiles/chunk.ts";
import type { Game } from "../game.ts";

/** Seconds to a tile, for someone who runs. */
export const RUNNING_PACE = 6;
const ABSORBING: readonly Activity[] = ["talking", "fleeing", "resting", "sleeping", "senseless"];

/** Road wardens count. */
export function isWatch({ content }: Game, { trade }: Person): boolean {
  return keepsLaw(entry(content.trades, trade).duty);
}

export function isCrime(game: Game, fact: Fact): boolean {
  return fact.who !== undefined && defOf(game, fact).fine > 0;
}

export function factById({ state }: Game, id: string): Fact | undefined {
  return state.society.news[id]?.fact;
}

/** Whether someone believes a fact, and would act on it. */
export function standsBy(game: Game, { id }: Person, fact: Fact): boolean {
  const belief = beliefOf(game, id, fact);
  return belief !== undefined && !belief.hush;
}

const musters = new WeakMap<Folk, readonly Person[]>();

/** A town's guards, and the wardens who call there, wherever on the map they are now. */
export function watchOf(game: Game, town: string): Person[] {
  const folk = game.census.folkOf(town);
  if (!musters.has(folk)) musters.set(folk, folk.people.filter((person) => isWatch(game, person)));
  return musters.get(folk)!.filter(({ id }) => isAtLarge(game, id));
}

/** The town that someone's routine has them in, unless it has them on a road. */
export function townOf({ state }: Game, person: Person): string | undefined {
  const { stop } = spellAt(person, state.clock);
  return stop.venue === VENUES.road ? undefined : stop.town;
}

export function watchIn(game: Game, town: string): Person[] {
  return watchOf(game, town).filter((guard) => townOf(game, guard) === town);
}

/** What a detour has someone doing now. */
export function detourOf({ state }: Game, { id }: Person): Activity | undefined {
  const detour = state.society.detours[id];
  return detour && state.clock < detour.until ? detour.activity : undefined;
}

export function isFree(game: Game, person: Person): boolean {
  const detour = detourOf(game, person);
  if (detour) return !ABSORBING.includes(detour);
  const { clock } = game.state;
  const { stop, since } = spellAt(person, clock);
  // Only someone who may still be on their way to bed has to be looked for.
  return stop.activity !== "sleeping" || clock - since < LONGEST_WALK && !isAsleep(whereIs(game, person));
}

/** The purposes of the buildings that a watch works from, the most fitting first. */
export function stationPurposes({ content }: Game): string[] {
  return [...content.trades.values()].flatMap(({ duty, works_at }) => duty === "watch" ? works_at : []);
}

export function watchHouseOf(game: Game, town: string): Building | undefined {
  const { buildings } = game.census.folkOf(town).plan;
  return stationPurposes(game).flatMap((purpose) => buildings.filter((one) => one.purpose === purpose))[0];
}
