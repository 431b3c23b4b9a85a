/** Piles many mutations into one set of packs, and takes back those that the loader refuses. */
import { loadPacks, type PackSource, type Problem } from "../../content/mod.ts";
import type { Roller } from "../../core/math/dice.ts";
import type { Content } from "../../core/mod.ts";
import { picker } from "../autoplay/makers.ts";
import { damaged } from "./edits.ts";
import { MUTATORS } from "./mutators.ts";
import { type Changes, type Entry, entryAt, type Specimen, written } from "./specimen.ts";

const MOST_LOADS = 12;
const DAMAGED_FILES = 30;

/** Mutants of these kinds need a continent of their own and often allow none, so they are so many times rarer. */
export const CONTINENT_KINDS = ["biomes", "factions", "sites", "homelands", "capitals"];
const CONTINENT_RARITY = 3;

/** The kinds that the story is proved from, where one mutation can put much else out of reach. */
const STORY_KINDS = ["dialogue", "quests", "triangles", "people", "facts", "clues", "papers", "lessons", "companions"];

export interface Mutant {
  /** Absent when the loader refused it to the last. */
  readonly content?: Content;
  readonly packs: readonly PackSource[];
  /** The mutations that it still has, of so many entries that were mutated. */
  readonly changes: Changes;
  readonly proposed: number;
  readonly loads: number;
}

/** The mutations behind a refusal. Where none is plainly to blame, the story's go first, and then half of the rest. */
function culprits(
  specimen: Specimen,
  changes: Changes,
  errors: readonly Problem[],
  isLate: boolean,
  roll: Roller,
): Entry[] {
  const all = [...changes.keys()];
  const faulted = new Set(errors.map((problem) => entryAt(specimen, changes, problem)));
  const named = new Set(errors.flatMap(({ message }) => message.match(/\w+(?=")/g) ?? []));
  const plain = all.filter((entry) => faulted.has(entry) || named.has(entry.id));
  if (plain.length > 0 && !isLate) return plain;
  const story = all.filter(({ kind }) => STORY_KINDS.includes(kind));
  return plain.length + story.length > 0 ? [...plain, ...story] : all.filter(() => roll(2) === 1);
}

/** Mutates one kind in `rarity`. */
export function breed(specimen: Specimen, rarity: number, roll: Roller): Mutant {
  const changes: Changes = new Map();
  for (const [kind, entries] of specimen.kinds) {
    if (roll(CONTINENT_KINDS.includes(kind) ? CONTINENT_RARITY * rarity : rarity) === 1) {
      picker(roll)(MUTATORS)!(specimen, entries, changes, roll);
    }
  }
  const proposed = changes.size;
  for (let loads = 1;; loads++) {
    const packs = written(specimen, changes);
    const { content, problems } = loadPacks(packs);
    if (content || loads === MOST_LOADS) return { content, packs, changes, proposed, loads };
    const errors = problems.filter(({ severity }) => severity === "error");
    for (const entry of culprits(specimen, changes, errors, 2 * loads > MOST_LOADS, roll)) changes.delete(entry);
  }
}

/** The packs with the text of some files damaged, and some files lost. */
export function mangle(packs: readonly PackSource[], roll: Roller): PackSource[] {
  return packs.map((pack) => ({
    ...pack,
    files: pack.files.flatMap((file) => {
      if (roll(pack.files.length) > DAMAGED_FILES) return [file];
      return roll(DAMAGED_FILES) === 1 ? [] : [{ ...file, text: damaged(file.text, roll) }];
    }),
  }));
}
