/** One seed of the mutation test: damage the packs, mutate them, and play what the loader accepts. */
import { loadPacks } from "../../content/mod.ts";
import { countedRoller } from "../../core/math/dice.ts";
import {
  type Game,
  generateWorld,
  observeCodex,
  observeJournal,
  previewHero,
  type Seed,
  stateHash,
  type World,
} from "../../core/mod.ts";
import { referenceOf } from "../../core/play/codex/reference.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { UnfitContent } from "../../core/world/continent/unfit_content.ts";
import { loadGame, saveGame } from "../../game/mod.ts";
import { picker } from "../autoplay/makers.ts";
import { autoplay } from "../autoplay/play.ts";
import { AIMS, opening, type Stage } from "./aims.ts";
import { isRecord } from "./edits.ts";
import { breed, CONTINENT_KINDS, mangle, type Mutant } from "./breed.ts";
import type { Specimen } from "./specimen.ts";

export const OPENING_COMMANDS = 200;
export const AIMED_COMMANDS = 50;
/** A mutant has one kind in so many mutated. */
const RARITIES = [1, 2, 2, 4];
/** So many towns are peopled, and dungeons planned, besides those that are played in. */
const SURVEYED = 4;

export interface Trial {
  readonly seed: Seed;
  /** An `unfit` one loaded, and then was told in words that no continent can be made from it. */
  outcome: "refused" | "unfit" | "played";
  loads: number;
  /** How many entries were mutated, and how many of those the loader accepted. */
  proposed: number;
  accepted: number;
  commands: number;
  readonly problems: string[];
}

export function blankTrial(seed: Seed): Trial {
  return { seed, outcome: "refused", loads: 0, proposed: 0, accepted: 0, commands: 0, problems: [] };
}

export function mutantOf(specimen: Specimen, seed: Seed): Mutant {
  const roll = countedRoller(seed, "fuzz", "breed", { rolls: 0 });
  return breed(specimen, picker(roll)(RARITIES)!, roll);
}

/** The texts that are made from the rules, which the monkey never opens. */
function readUp({ content, roll }: Stage): void {
  referenceOf(content);
  for (const id of content.classes.keys()) {
    previewHero(content, { name: "Rover", class: id, species: picker(roll)([...content.species.keys()])! }, MAX_LEVEL);
  }
}

function survey({ world, ground, census }: Game, { roll }: Stage): void {
  for (let left = SURVEYED; left > 0; left--) {
    const [town, site] = [picker(roll)(world.settlements)!, picker(roll)(world.sites)];
    census.folkOf(town.id);
    for (const { id, x, y } of site ? [town, site] : [town]) {
      ground.dungeonOf(id);
      ground.passageAt(x, y);
    }
  }
}

function play(start: Game, commands: number, trial: Trial): void {
  const { game, summary } = autoplay(start, { commands, monkey: true, retries: commands });
  trial.commands += summary.commands;
  if (summary.outcome !== "limit") throw new Error(summary.violations.join(" ") || `The game is ${summary.outcome}.`);
  observeJournal(game);
  observeCodex(game);
  if (stateHash(loadGame(saveGame(game), game.content)) !== stateHash(game)) {
    throw new Error("Saving and loading changed the game.");
  }
}

/** `usual` is a world of the packs as they were, which serves unless the mutant would make another. */
export function runTrial(specimen: Specimen, usual: World, seed: Seed): Trial {
  const trial = blankTrial(seed);
  const rollFor = (step: string) => countedRoller(seed, "fuzz", step, { rolls: 0 });
  function attempt<T>(step: string, run: () => T): T | undefined {
    try {
      return run();
    } catch (error) {
      if (error instanceof UnfitContent) trial.outcome = "unfit";
      else trial.problems.push(`${step}: ${error instanceof Error ? error.stack : error}`);
    }
  }

  attempt("damaged text", () => loadPacks(mangle(specimen.packs, rollFor("mangle"))));
  const mutant = attempt("loading", () => mutantOf(specimen, seed));
  if (!mutant) return trial;
  const { content, changes, proposed, loads } = mutant;
  Object.assign(trial, { proposed, loads: loads + 1 });
  if (!content) return trial;
  Object.assign(trial, { outcome: "played", accepted: changes.size });

  const mutated = [...changes].map(([{ kind, id }, values]) => {
    const last = values.at(-1);
    return { kind, id: isRecord(last) ? String(last.id) : id };
  });
  const isNewLand = mutated.some(({ kind }) => CONTINENT_KINDS.includes(kind));
  const world = isNewLand ? attempt("world", () => generateWorld(seed, content)) : usual;
  if (!world) return trial;
  const stageFor = (step: string): Stage => ({ content, world, mutated, roll: rollFor(step) });
  attempt("reading", () => readUp(stageFor("reading")));
  attempt("survey", () => survey(opening(stageFor("survey")), stageFor("survey")));
  attempt("opening", () => play(opening(stageFor("opening")), OPENING_COMMANDS, trial));
  for (const [name, aim] of Object.entries(AIMS)) attempt(name, () => play(aim(stageFor(name)), AIMED_COMMANDS, trial));
  return trial;
}
