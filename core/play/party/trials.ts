/** Checks that are made once. The dice belong to the trial, so neither walking away nor reloading gives another roll. */
import { countedRoller } from "../../math/dice.ts";
import type { Ability } from "../../rules/abilities.ts";
import { checkName, checkTest, judge } from "../../rules/checks.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { chanceToReach, rollTest, type Test } from "../../rules/d20.ts";
import { explainTest } from "../../rules/effects/itemise.ts";
import type { Setting } from "../../rules/effects/predicate.ts";
import type { Skill } from "../../rules/skills.ts";
import { tally, type Term } from "../../rules/tally.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { boardOf } from "../surroundings/board.ts";
import { sceneOf } from "../surroundings/scene.ts";

export interface Trial {
  /** Unique in the world. */
  readonly id: string;
  readonly what: Skill | Ability;
  readonly dc: number;
  /** What else helps or hinders a member with this one. */
  readonly terms?: (member: Creature) => readonly Term[];
}

/** What a player is told of a trial before it is made. */
export interface Odds {
  /** Such as "Athletics". */
  readonly skill: string;
  /** The name of the member who would roll. */
  readonly by: string;
  readonly dc: number;
  /** From 0 to 1. */
  readonly chance: number;
  /** The arithmetic of the roll. */
  readonly reasons: readonly string[];
}

/** Of those on their feet, whoever has the best chance. The hero wins a tie. */
export function bestFor(
  game: Game,
  { what, dc, terms }: Omit<Trial, "id">,
): { member: Creature; test: Test; chance: number } {
  const party = partyOf(game);
  const setting: Setting = { content: game.content, creatures: party, fight: null, board: boardOf(game) };
  const able = party.some(isUp) ? party.filter(isUp) : [heroOf(game)];
  return able.map((member) => {
    const plain = checkTest(setting, member, what);
    const test = terms ? { ...plain, bonus: tally(plain.bonus.terms, terms(member)) } : plain;
    return { member, test, chance: chanceToReach(test, dc) };
  }).reduce((best, one) => one.chance > best.chance ? one : best);
}

export function oddsOf(game: Game, trial: Omit<Trial, "id">): Odds {
  const { member, test, chance } = bestFor(game, trial);
  const { what, dc } = trial;
  return { skill: checkName(what), by: member.name, dc, chance, reasons: explainTest(test, `DC ${dc}`) };
}

/** Whether a trial was passed, or nothing if it has not been made. */
export function resultOf({ state: { trials } }: Game, id: string): boolean | undefined {
  return Object.hasOwn(trials, id) ? trials[id] : undefined;
}

/**
 * Makes a trial, unless it has been made, and returns whether it was passed. A `secret` one is reported only when it is
 * passed, since a failure would give away that there was something to find.
 */
export function undergo(game: Game, trial: Trial, secret = false): boolean {
  const earlier = resultOf(game, trial.id);
  if (earlier !== undefined) return earlier;
  const { member, test } = bestFor(game, trial);
  const roll = rollTest(countedRoller(game.world.seed, "trials", trial.id, { rolls: 0 }), test);
  const passed = game.state.trials[trial.id] = roll.total >= trial.dc;
  if (passed || !secret) judge(sceneOf(game), member, `${checkName(trial.what)} check`, roll, trial.dc);
  return passed;
}
