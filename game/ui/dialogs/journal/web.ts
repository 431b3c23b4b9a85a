/** The journal's entries as a graph, in which facts join people and places. */
import type { Journal } from "@theriapolis/core";

export type Kind = "person" | "place" | "fact";
/** What a thread means: that a fact is about someone or somewhere, was told by someone, or denies another. */
export type Bond = "about" | "told" | "contradicts";

export interface Knot {
  readonly key: string;
  readonly kind: Kind;
  readonly id: string;
  /** The most telling first. */
  readonly threads: { readonly to: Knot; readonly bond: Bond }[];
}

/** By key. */
export type Web = ReadonlyMap<string, Knot>;

export function keyOf(kind: Kind, id: string): string {
  return `${kind} ${id}`;
}

export function rivalsOf({ threads }: Knot): Knot[] {
  return threads.flatMap(({ to, bond }) => bond === "contradicts" ? to : []);
}

export function isDisputed({ threads }: Knot): boolean {
  return threads.some(({ bond }) => bond === "contradicts");
}

function weightOf({ to, bond }: Knot["threads"][number]): number {
  return isDisputed(to) ? 0 : bond === "told" ? 2 : to.kind === "place" ? 3 : 1;
}

export function webOf({ facts, people, places }: Pick<Journal, "facts" | "people" | "places">): Web {
  const web = new Map<string, Knot>();
  function knot(kind: Kind, id: string): Knot {
    const key = keyOf(kind, id);
    return web.get(key) ?? web.set(key, { key, kind, id, threads: [] }).get(key)!;
  }
  function tie(a: Knot, b: Knot, bond: Bond): void {
    if (a.threads.some(({ to }) => to === b)) return;
    a.threads.push({ to: b, bond });
    b.threads.push({ to: a, bond });
  }
  for (const { id } of people) knot("person", id);
  for (const fact of facts) {
    const own = knot("fact", fact.id);
    for (const id of fact.contradicts) tie(own, knot("fact", id), "contradicts");
    for (const id of fact.people) tie(own, knot("person", id), "about");
    if (fact.teller) tie(own, knot("person", fact.teller), "told");
    for (const id of fact.places) if (places.some((place) => place.id === id)) tie(own, knot("place", id), "about");
  }
  for (const { threads } of web.values()) threads.sort((a, b) => weightOf(a) - weightOf(b));
  return web;
}
