/** The ways to mutate the entries of one kind. */
import * as z from "zod/mini";
import { kindSchemas } from "../../content/schemas/kinds.ts";
import type { Roller } from "../../core/math/dice.ts";
import { picker } from "../autoplay/makers.ts";
import {
  type Edit,
  edited,
  editedThroughout,
  editFor,
  extremesOf,
  fieldOf,
  type Json,
  type Spot,
  spotsIn,
} from "./edits.ts";
import type { Changes, Entry, Specimen } from "./specimen.ts";

/** Of a kind that is mutated, so many entries are, each so many times at most. */
const MOST_ENTRIES = 20;
const MOST_EDITS = 8;
/** One edit in so many goes to the loader though its entry's schema refuses it. */
const UNSIFTED_EVERY = 60;
const SMALL_KIND = 50;
const TWINS = 3;

const SCHEMAS = new Map(Object.entries(kindSchemas(() => z.string())));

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
    if (JSON.stringify(value) !== entry.text) changes.set(entry, [value]);
  }
}

/** Edits to a few fields wherever a kind has them, which starve whatever counts on some entry to differ. */
function sweep(specimen: Specimen, entries: readonly Entry[], changes: Changes, roll: Roller): void {
  for (let left = roll(MOST_EDITS); left > 0; left--) {
    const model = picker(roll)(entries)!;
    const [spot, edit] = chooseEdit(specimen, model, model.value, roll) ?? [];
    if (!spot || !edit || !fits(model, edited(model.value, spot.path, edit))) continue;
    for (const entry of entries) {
      const before = changes.get(entry)?.[0] ?? entry.value;
      const value = editedThroughout(before, fieldOf(spot), edit);
      if (JSON.stringify(value) !== entry.text && fits(entry, value)) changes.set(entry, [value]);
    }
  }
}

/** Takes half the fields of a small kind as far as their schema allows, in every entry. */
function strain(specimen: Specimen, entries: readonly Entry[], changes: Changes, roll: Roller): void {
  if (entries.length > SMALL_KIND) return sweep(specimen, entries, changes, roll);
  for (const [field, [model = null]] of specimen.donors.get(entries[0]!.kind)!) {
    if (roll(2) === 1 || field === "id") continue;
    const edits = extremesOf(model, roll(3) === 1 ? "most" : "least");
    for (const entry of entries) {
      const before = changes.get(entry)?.[0] ?? entry.value;
      if (!entry.text.includes(`"${field.replaceAll("[]", "")}"`)) continue;
      const value = edits.values().map((edit) => editedThroughout(before, field, edit)).find((one) => fits(entry, one));
      if (value && JSON.stringify(value) !== entry.text) changes.set(entry, [value]);
    }
  }
}

/** Adds entries under new ids, for which no other kind has made provision. */
function twin(specimen: Specimen, entries: readonly Entry[], changes: Changes, roll: Roller): void {
  const originals = Array.from({ length: TWINS }, () => picker(roll)(entries)!);
  picker(roll)([scatter, strain])!(specimen, originals, changes, roll);
  for (const entry of new Set(originals)) {
    const value = changes.get(entry)?.[0] ?? entry.value;
    changes.set(entry, [entry.value, edited(value, ["id"], () => `${entry.id}_twin`)]);
  }
}

/** Removes an entry, a file, all of a kind but one, or all of it. */
function cut(_: Specimen, entries: readonly Entry[], changes: Changes, roll: Roller): void {
  const one = picker(roll)(entries)!;
  const groups = [[one], entries.filter(({ file }) => file === one.file), entries.filter((e) => e !== one), entries];
  for (const entry of picker(roll)(groups)!) changes.set(entry, []);
}

/** Each is listed as often as it is wanted. */
export const MUTATORS = [scatter, scatter, sweep, sweep, strain, strain, twin, cut];
