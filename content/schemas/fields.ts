/** The small shapes that every kind of entry is built from. */
import * as z from "zod/mini";
import { type Dice, MAX_DICE, MAX_SIDES, parseDice } from "../../core/math/dice.ts";
import { ICON_NAMES } from "../icon_names.ts";

export type Schema<T> = z.ZodMiniType<T>;

/** Makes the schema of a field that names an entry of some kind or kinds, in any loaded pack, or is one of some `words`. */
export type Ref = (kind: string | readonly string[], words?: readonly string[]) => Schema<string>;

/** Builds a schema once for each `ref`, so that all who use it share it and a JSON Schema can give it one name. */
export function shared<T>(build: (ref: Ref) => T): (ref: Ref) => T {
  const built = new WeakMap<Ref, T>();
  return (ref) => {
    if (!built.has(ref)) built.set(ref, build(ref));
    return built.get(ref)!;
  };
}

/** Says how a field is written, for the editor and the reference, where its schema does not show that. */
export function noted<T>(field: Schema<T>, note: z.core.GlobalMeta): Schema<T> {
  z.globalRegistry.add(field, note);
  return field;
}

/** One schema for each table of a content interface. */
export type KindSchemas<Tables> = {
  readonly [Kind in keyof Tables]: Tables[Kind] extends ReadonlyMap<string, infer Def> ? Schema<Def> : never;
};

export const id: Schema<string> = z.string().check(
  z.regex(/^[a-z][a-z0-9_]{0,63}$/, "must start with a lower-case letter and hold up to 64 of a-z, 0-9 and _"),
  // Ids key plain records in the state, and every record seems to hold this one already.
  z.refine((text) => !(text in {}), "is a word that the engine keeps for itself"),
);

export const name: Schema<string> = z.string().check(
  z.trim(),
  // Names are matched against each other, and systems differ in how they store an accent.
  z.normalize(),
  z.minLength(1),
  z.maxLength(80),
  z.regex(/^\P{Cc}*$/u, "must be one line of printable text"),
);

export const prose: Schema<string> = z.string().check(z.trim(), z.minLength(1), z.maxLength(2000));

export const colour: Schema<string> = z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour like "#7a9b4e"'));

export const icon: Schema<string> = z.enum(ICON_NAMES);

export const dice: Schema<Dice> = z.pipe(
  z.string(),
  z.transform((text, context) => {
    const parsed = parseDice(text);
    if (parsed) return parsed;
    const message = `must be dice like "2d6+1", with at most ${MAX_DICE} dice of ${MAX_SIDES} sides`;
    context.issues.push({ code: "custom", input: text, message });
    return z.NEVER;
  }),
);

export function whole(min: number, max: number): Schema<number> {
  return z.int().check(z.gte(min), z.lte(max));
}

export function number(min: number, max: number): Schema<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

/** A list that may be left out when it is empty. */
export function list<T>(item: Schema<T>): z.ZodMiniDefault<z.ZodMiniArray<Schema<T>>> {
  return z._default(z.array(item), []);
}

/** A list of one or more. */
export function some<T>(item: Schema<T>): Schema<T[]> {
  return z.array(item).check(z.minLength(1));
}

/** A field that may be left out in favour of `fallback`. */
export function or<T>(field: Schema<T>, fallback: z.util.NoUndefined<T>): z.ZodMiniDefault<Schema<T>> {
  return z._default(field, fallback);
}

/** One of the keys of a table of words. */
export function keyOf<Key extends string>(words: Readonly<Record<Key, unknown>>): Schema<Key> {
  return z.literal(Object.keys(words).filter((key): key is Key => key in words));
}
