/** Reads predicates as lists of things for a scene to make true or false. */
import type { Predicate, Who } from "../../../core/rules/effects/predicate.ts";

/** A predicate with no others inside it. */
export type Atom = Exclude<Predicate, { readonly of: unknown }>;

export interface Need {
  readonly atom: Atom;
  readonly wanted: boolean;
}

/** Needs that together satisfy a predicate. */
export type Way = readonly Need[];

function combined(parts: readonly Way[][]): Way[] {
  return parts.reduce((ways, next) => ways.flatMap((way) => next.map((more) => [...way, ...more])), [[]]);
}

function waysTo(predicate: Predicate, wanted: boolean): Way[] {
  if (!("of" in predicate)) return [[{ atom: predicate, wanted }]];
  if (predicate.test === "not") return waysTo(predicate.of, !wanted);
  const parts = predicate.of.map((part) => waysTo(part, wanted));
  return (predicate.test === "all") === wanted ? combined(parts) : parts.flat();
}

/** Every way to satisfy all of some predicates. One that contradicts itself is kept, and its scene shows nothing. */
export function waysToMeet(predicates: readonly (Predicate | undefined)[]): Way[] {
  return combined(predicates.map((predicate) => predicate ? waysTo(predicate, true) : [[]]));
}

/** The predicate as it would be without each one of its alternatives in turn. */
export function narrowings(predicate: Predicate | undefined): Predicate[] {
  if (predicate?.test !== "all" && predicate?.test !== "any") return [];
  const { test, of } = predicate;
  return of.flatMap((part, index) => [
    ...test === "any" ? [{ test, of: of.toSpliced(index, 1) }] : [],
    ...narrowings(part).map((narrower) => ({ test, of: of.with(index, narrower) })),
  ]);
}

/** The same question, for a rule whose target is its own user. */
export function askedOfSelf(predicate: Predicate): Predicate {
  if (!("of" in predicate)) return "who" in predicate ? { ...predicate, who: "self" } : predicate;
  return predicate.test === "not"
    ? { test: "not", of: askedOfSelf(predicate.of) }
    : { test: predicate.test, of: predicate.of.map(askedOfSelf) };
}

type AtomOf<Test extends Atom["test"]> = Atom & { readonly test: Test };

function atoms<Test extends Atom["test"]>(way: Way, wanted: boolean, test: Test, who?: Who): AtomOf<Test>[] {
  return way.filter((need) => need.wanted === wanted).map(({ atom }) => atom)
    .filter((atom): atom is AtomOf<Test> => atom.test === test && (!who || "who" in atom && atom.who === who));
}

/** The tests of one kind that must pass. */
export function sought<Test extends Atom["test"]>(way: Way, test: Test, who?: Who): AtomOf<Test>[] {
  return atoms(way, true, test, who);
}

/** The tests of one kind that must fail. */
export function shunned<Test extends Atom["test"]>(way: Way, test: Test, who?: Who): AtomOf<Test>[] {
  return atoms(way, false, test, who);
}

export function seeks(way: Way, test: Atom["test"], who?: Who): boolean {
  return sought(way, test, who).length > 0;
}

export function shuns(way: Way, test: Atom["test"], who?: Who): boolean {
  return shunned(way, test, who).length > 0;
}
