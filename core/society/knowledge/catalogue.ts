import { entry } from "../../math/table.ts";
import type { SocietyContent } from "../content.ts";
import type { Fact, FactDef, FactRole } from "./fact.ts";

const COMMONPLACE: readonly (FactRole | undefined)[] = ["work", "tie", "carrier"];

const byRole = new WeakMap<SocietyContent["facts"], Map<FactRole | undefined, FactDef[]>>();

/** Left out, the role picks the entries that have none. */
export function factsWithRole({ facts }: SocietyContent, role?: FactRole): readonly FactDef[] {
  if (!byRole.has(facts)) byRole.set(facts, Map.groupBy(facts.values(), (def) => def.role));
  return byRole.get(facts)!.get(role) ?? [];
}

export function defOf({ content }: { readonly content: SocietyContent }, fact: Fact): FactDef {
  return entry(content.facts, fact.kind);
}

/** Whether the facts of an entry say only who someone is. */
export function isCommonplace({ role }: Pick<FactDef, "role">): boolean {
  return COMMONPLACE.includes(role);
}

/** Whether two facts cannot both be so: the catalogue says as much, or they blame different people for one deed. */
export function contradict(society: { readonly content: SocietyContent }, a: Fact, b: Fact): boolean {
  if (a.matter === b.matter) return a.who !== undefined && b.who !== undefined && a.who !== b.who;
  const [first, second] = [defOf(society, a), defOf(society, b)];
  const isOneSubject = !first.role || !second.role || a.who === b.who;
  return isOneSubject && (first.contradicts.includes(b.kind) || second.contradicts.includes(a.kind));
}

/** By id, the ids of the others among some facts that each contradicts. Only those that might are compared. */
export function contradictionsAmong(
  society: { readonly content: SocietyContent },
  facts: readonly Fact[],
): Map<string, Set<string>> {
  const [byMatter, byKind] = [Map.groupBy(facts, ({ matter }) => matter), Map.groupBy(facts, ({ kind }) => kind)];
  const found = new Map(facts.map(({ id }) => [id, new Set<string>()]));
  for (const fact of facts) {
    const opposed = defOf(society, fact).contradicts.flatMap((kind) => byKind.get(kind) ?? []);
    for (const other of [...byMatter.get(fact.matter)!, ...opposed]) {
      if (!contradict(society, fact, other)) continue;
      found.get(fact.id)!.add(other.id);
      found.get(other.id)!.add(fact.id);
    }
  }
  return found;
}
