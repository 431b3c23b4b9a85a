/** Piles many mutations into one set of packs, and takes back those that the loader refuses. */
import { loadPacks, type PackSource, type Problem } from "../../content/mod.ts";
import { countedRoller, type Roller } from "../../core/math/dice.ts";
import { type Content, generateWorld, type Seed, type World } from "../../core/mod.ts";
import { UnfitContent } from "../../core/world/continent/unfit_content.ts";
import { picker } from "../autoplay/makers.ts";
import { damaged } from "./edits.ts";
import { MUTATORS } from "./mutators.ts";
import { type Changes, type Entry, entryAt, type Specimen, written } from "./specimen.ts";

/** A mutant has one kind in so many mutated. */
const RARITIES = [1, 1, 2, 3];
const MOST_LOADS = 12;
const DAMAGED_FILES = 30;

/** Mutants of these kinds need a continent of their own and often allow none, so they are so many times rarer. */
const CONTINENT_KINDS = ["biomes", "factions", "sites", "homelands", "capitals"];
const CONTINENT_RARITY = 3;

/** The kinds that the story is proved from, where one mutation can put much else out of reach. */
const STORY_KINDS = ["dialogue", "quests", "triangles", "people", "facts", "clues", "papers", "lessons", "companions"];

export interface Mutant {
  /** Absent when the loader refused it to the last. */
  readonly accepted?: { readonly content: Content; readonly world: World };
  /** The mutations that it still has, of so many entries that were mutated. */
  readonly changes: Changes;
  readonly proposed: number;
  loads: number;
  /** Whether it loaded and then was told that no continent can be made from it, and so gave up those mutations. */
  wasUnfit: boolean;
}

export function rollerFor(seed: Seed, step: string): Roller {
  return countedRoller(seed, "fuzz", step, { rolls: 0 });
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

/** Each kind has its own dice, so that an edit to the packs leaves most of a seed's mutant as it was. */
function mutations(specimen: Specimen, seed: Seed): Changes {
  const changes: Changes = new Map();
  const rarity = picker(rollerFor(seed, "rarity"))(RARITIES)!;
  for (const [kind, entries] of specimen.kinds) {
    const roll = rollerFor(seed, `kind ${kind}`);
    const isChosen = roll(CONTINENT_KINDS.includes(kind) ? CONTINENT_RARITY * rarity : rarity) === 1;
    if (isChosen) picker(roll)(MUTATORS)!(specimen, entries, changes, roll);
  }
  return changes;
}

function continentOf(seed: Seed, content: Content): World | undefined {
  try {
    return generateWorld(seed, content);
  } catch (error) {
    if (!(error instanceof UnfitContent)) throw error;
  }
}

/** `usual` is a world of the packs as they were, which serves unless the mutant would make another. */
export function breed(specimen: Specimen, usual: World, seed: Seed): Mutant {
  const [changes, roll] = [mutations(specimen, seed), rollerFor(seed, "blame")];
  const mutant: Mutant = { changes, proposed: changes.size, loads: 0, wasUnfit: false };
  while (mutant.loads < MOST_LOADS) {
    const { content, problems } = loadPacks(written(specimen, changes));
    const isLate = 2 * ++mutant.loads > MOST_LOADS;
    const ofLand = [...changes.keys()].filter(({ kind }) => CONTINENT_KINDS.includes(kind));
    const world = content && (ofLand.length > 0 ? continentOf(seed, content) : usual);
    if (content && world) return { ...mutant, accepted: { content, world } };
    mutant.wasUnfit ||= content !== undefined;
    const errors = problems.filter(({ severity }) => severity === "error");
    for (const entry of content ? ofLand : culprits(specimen, changes, errors, isLate, roll)) changes.delete(entry);
  }
  return mutant;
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
