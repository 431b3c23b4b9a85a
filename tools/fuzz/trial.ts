/** One seed of the mutation test: damage the packs, mutate them, and play what the loader accepts. */
import { loadPacks } from "../../content/mod.ts";
import {
  type Game,
  observeCodex,
  observeJournal,
  previewHero,
  type Seed,
  stateHash,
  type World,
} from "../../core/mod.ts";
import { referenceOf } from "../../core/play/codex/reference.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { loadGame, saveGame } from "../../game/mod.ts";
import { picker } from "../autoplay/makers.ts";
import { autoplay } from "../autoplay/play.ts";
import { AIMS, opening, type Stage } from "./aims.ts";
import { isRecord } from "./edits.ts";
import { breed, mangle, rollerFor } from "./breed.ts";
import type { Specimen } from "./specimen.ts";

export const OPENING_COMMANDS = 200;
export const AIMED_COMMANDS = 50;
/** So many towns are peopled, and dungeons planned, besides those that are played in. */
const SURVEYED = 4;

export interface Trial {
  readonly seed: Seed;
  isPlayed: boolean;
  wasUnfit: boolean;
  loads: number;
  /** How many entries were mutated, and how many of those the loader accepted. */
  proposed: number;
  accepted: number;
  commands: number;
  readonly problems: string[];
}

export function blankTrial(seed: Seed): Trial {
  return { seed, isPlayed: false, wasUnfit: false, loads: 0, proposed: 0, accepted: 0, commands: 0, problems: [] };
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

export function runTrial(specimen: Specimen, usual: World, seed: Seed): Trial {
  const trial = blankTrial(seed);
  function attempt<T>(step: string, run: () => T): T | undefined {
    try {
      return run();
    } catch (error) {
      trial.problems.push(`${step}: ${error instanceof Error ? error.stack : error}`);
    }
  }

  attempt("damaged text", () => loadPacks(mangle(specimen.packs, rollerFor(seed, "mangle"))));
  const mutant = attempt("loading", () => breed(specimen, usual, seed));
  if (!mutant) return trial;
  const { accepted, changes, proposed, loads, wasUnfit } = mutant;
  Object.assign(trial, { proposed, loads: loads + 1, wasUnfit });
  if (!accepted) return trial;
  Object.assign(trial, { isPlayed: true, accepted: changes.size });

  const mutated = [...changes].map(([{ kind, id }, values]) => {
    const last = values.at(-1);
    return { kind, id: isRecord(last) ? String(last.id) : id };
  });
  const stageFor = (step: string): Stage => ({ ...accepted, mutated, roll: rollerFor(seed, step) });
  attempt("reading", () => readUp(stageFor("reading")));
  attempt("survey", () => survey(opening(stageFor("survey")), stageFor("survey")));
  attempt("opening", () => play(opening(stageFor("opening")), OPENING_COMMANDS, trial));
  for (const [name, aim] of Object.entries(AIMS)) attempt(name, () => play(aim(stageFor(name)), AIMED_COMMANDS, trial));
  return trial;
}
