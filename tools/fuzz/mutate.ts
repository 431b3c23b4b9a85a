/** Piles many mutations into one set of packs, and takes back those that the loader refuses. */
import * as z from "zod/mini";
import { loadPacks, type PackSource, type Problem } from "../../content/mod.ts";
import { kindSchemas } from "../../content/schemas/kinds.ts";
import type { Roller } from "../../core/math/dice.ts";
import type { Content } from "../../core/mod.ts";
import { picker } from "../autoplay/makers.ts";
import { damaged, type Edit, edited, editFor, fieldOf, type Json, type Spot, spotsIn } from "./edits.ts";
import { type Changes, type Entry, entryAt, type Specimen, written } from "./specimen.ts";

/** Of a kind that is mutated, so many entries are, each so many times at most. */
const MOST_ENTRIES = 20;
const MOST_EDITS = 8;
/** One edit in so many goes to the loader though its entry's schema refuses it. */
const UNSIFTED_EVERY = 60;
const MOST_LOADS = 12;
const DAMAGED_FILES = 30;

/** Mutants of these kinds need a continent of their own and often allow none, so they are so many times rarer. */
export const CONTINENT_KINDS = ["biomes", "factions", "sites", "homelands", "capitals"];
const CONTINENT_RARITY = 3;

/** The kinds that the story is proved from, where one mutation can put much else out of reach. */
const STORY_KINDS = ["dialogue", "quests", "triangles", "people", "facts", "clues", "papers", "lessons", "companions"];

const SCHEMAS = new Map(Object.entries(kindSchemas(() => z.string())));

export interface Mutant {
  /** Absent when the loader refused it to the last. */
  readonly content?: Content;
  readonly packs: readonly PackSource[];
  /** The mutations that it still has, of so many entries that were mutated. */
  readonly changes: Changes;
  readonly proposed: number;
  readonly loads: number;
}

function fits({ kind }: Entry, value: Json): boolean {
  return SCHEMAS.get(kind)?.safeParse(value).success === true;
}

function chooseEdit({ donors }: Specimen, { kind }: Entry, value: Json, roll: Roller): [Spot, Edit] | undefined {
  const pick = picker(roll);
  // By field first, or the rows of a drawing would crowd out the rest.
  const spot = pick(pick([...Map.groupBy(spotsIn(value), fieldOf).values()]) ?? []);
  if (!spot || spot.path[0] === "id") return undefined;
  return [spot, editFor(spot.value, donors.get(kind)?.get(fieldOf(spot)) ?? [], roll)];
}

/** Different edits to some entries of a kind. */
function scatter(specimen: Specimen, entries: readonly Entry[], changes: Changes, roll: Roller): void {
  for (const entry of entries.filter(() => roll(entries.length) <= MOST_ENTRIES)) {
    let { value } = entry;
    for (let left = roll(MOST_EDITS); left > 0; left--) {
      const choice = chooseEdit(specimen, entry, value, roll);
      const next = choice ? edited(value, choice[0].path, choice[1]) : value;
      if (roll(UNSIFTED_EVERY) === 1 || fits(entry, next)) value = next;
    }
    if (JSON.stringify(value) !== entry.text) changes.set(entry, value);
  }
}

/** Edits to a few fields wherever a kind has them, which starve whatever counts on some entry to differ. */
function sweep(specimen: Specimen, entries: readonly Entry[], changes: Changes, roll: Roller): void {
  for (let left = roll(MOST_EDITS); left > 0; left--) {
    const model = picker(roll)(entries)!;
    const [spot, edit] = chooseEdit(specimen, model, model.value, roll) ?? [];
    if (!spot || !edit || !fits(model, edited(model.value, spot.path, edit))) continue;
    for (const entry of entries) {
      const before = changes.get(entry) ?? entry.value;
      const spots = spotsIn(before).filter((other) => fieldOf(other) === fieldOf(spot));
      const value = spots.reduceRight((value, { path }) => edited(value, path, edit), before);
      if (JSON.stringify(value) !== entry.text && fits(entry, value)) changes.set(entry, value);
    }
  }
}

/** Removes an entry, a file, all of a kind but one, or all of it. */
function cut(_: Specimen, entries: readonly Entry[], changes: Changes, roll: Roller): void {
  const one = picker(roll)(entries)!;
  const groups = [[one], entries.filter(({ file }) => file === one.file), entries.filter((e) => e !== one), entries];
  for (const entry of picker(roll)(groups)!) changes.set(entry, undefined);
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
      picker(roll)([scatter, scatter, scatter, sweep, sweep, sweep, cut])!(specimen, entries, changes, roll);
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
