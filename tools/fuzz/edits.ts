/** Changes to a JSON value, of the sorts that an author makes by mistake or to see what happens. */
import { parseDice, type Roller } from "../../core/math/dice.ts";
import { picker } from "../autoplay/makers.ts";

export type Json = null | boolean | number | string | Json[] | { [field: string]: Json };
type Path = readonly (string | number)[];

export interface Spot {
  readonly path: Path;
  readonly value: Json;
}

/** What a value becomes. Nothing removes it. */
export type Edit = (value: Json) => Json | undefined;

const NUMBERS = [0, 0, 1, 1, -1, 0.001, 0.5, 2, 6, 12, 20, 40, 100, -100, 255, 1000, 10_000, 1e6, 1e300];
const SCALE = [-100, 0, 0.01, 1, 2, 5, 8, 12, 20, 30, 60, 100, 200, 999, 10_000, 1e6];
const DICE = ["0", "1", "999", "1d1-999", "100d100+999"];
const TEXTS = ["", " ", "x", "*", "{", "{nobody}", "$&", "constructor", "party", "<b>狼</b>", "w".repeat(80)];
const STRANGERS: readonly Json[] = [null, true, 7, "7", [], {}, [[]], [null]];
const LITTER = ["", '"', ",", "{", "}", "[", "]", "\\", "/*", "//", "\0", "\ud800", "1e999", "[".repeat(500)];
const REPEATS = [2, 3, 20];
const LONGEST_CUT = 40;

export function isRecord(value: Json | undefined): value is { [field: string]: Json } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Every value within another. */
export function spotsIn(value: Json, path: Path = []): Spot[] {
  const parts = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  return parts.flatMap(([key, part]) => [{ path: [...path, key], value: part }, ...spotsIn(part, [...path, key])]);
}

/** Values of one field mostly fit in each other's places. A list's items are a field of their own. */
export function fieldOf({ path }: Spot): string {
  return path.slice(path.findLastIndex((key) => typeof key === "string")).join(" ").replace(/ \d+/g, "[]");
}

/** A copy, with an edit made at the end of a path. */
export function edited(value: Json, [key, ...rest]: Path, edit: Edit): Json {
  const next = (part: Json): Json[] => {
    const result = rest.length > 0 ? edited(part, rest, edit) : edit(part);
    return result === undefined ? [] : [result];
  };
  if (Array.isArray(value)) return value.flatMap((part, index) => index === key ? next(part) : [part]);
  if (!isRecord(value)) return value;
  const fields = Object.entries(value);
  return Object.fromEntries(
    fields.flatMap(([name, part]) => (name === key ? next(part) : [part]).map((v) => [name, v])),
  );
}

export function editedThroughout(value: Json, field: string, edit: Edit): Json {
  // From the last, so that a removal does not shift those still to come.
  return spotsIn(value).filter((spot) => fieldOf(spot) === field)
    .reduceRight((result, { path }) => edited(result, path, edit), value);
}

/** An edit that suits a value. `donors` are what the same field holds elsewhere. */
export function editFor(value: Json, donors: readonly Json[], roll: Roller): Edit {
  const pick = picker(roll);
  const put = (options: readonly Json[]): Edit => {
    const chosen = pick(options);
    return () => chosen;
  };
  const onList = (change: (list: Json[]) => Json[]): Edit => (old) => Array.isArray(old) ? change(old) : old;
  const edits: Edit[] = [() => undefined, put(donors), put(donors), put(STRANGERS)];
  if (typeof value === "number") edits.push(put(NUMBERS), put(NUMBERS), put(NUMBERS), put(NUMBERS));
  if (typeof value === "boolean") edits.push(put([!value]));
  if (typeof value === "string") edits.push(put(parseDice(value) ? DICE : TEXTS), put(donors));
  if (isRecord(value)) {
    const donor = pick(donors);
    edits.push(put([{}]), (old) => isRecord(old) && isRecord(donor) ? { ...donor, ...old } : old);
  }
  if (Array.isArray(value)) {
    const repeats = pick(REPEATS)!;
    edits.push(
      put([[]]),
      put([[]]),
      onList((list) => list.slice(0, 1)),
      onList((list) => list.toReversed()),
      onList((list) => [...list, ...Array.from({ length: repeats - 1 }, () => list.slice(0, 1)).flat()]),
    );
  }
  return pick(edits)!;
}

/** Edits that would make a value as little or as great as can be, the boldest first. */
export function extremesOf(value: Json, end: "least" | "most"): Edit[] {
  const puts = (values: readonly Json[]) => values.map((other) => () => other);
  const isLeast = end === "least";
  if (typeof value === "number") return puts(isLeast ? SCALE : SCALE.toReversed());
  if (typeof value === "string" && parseDice(value)) return puts([isLeast ? "0" : "100d100+999"]);
  if (!isLeast) return [];
  return [...puts([[], {}]), () => undefined, (old) => Array.isArray(old) ? old.slice(0, 1) : old];
}

/** Text with a stretch cut out, or its end lost, and something else in its place. */
export function damaged(text: string, roll: Roller): string {
  const at = roll(text.length + 1) - 1;
  const rest = roll(8) === 1 ? "" : text.slice(at + roll(LONGEST_CUT) - 1);
  return text.slice(0, at) + picker(roll)(LITTER) + rest;
}
