import { entry } from "../../math/table.ts";
import type { SocietyContent } from "../content.ts";
import type { Fact, FactDef, FactRole } from "./fact.ts";

const byRole = new WeakMap<SocietyContent["facts"], Map<FactRole | undefined, FactDef[]>>();

/** Left out, the role picks the entries that have none. */
export function factsWithRole({ facts }: SocietyContent, role?: FactRole): readonly FactDef[] {
  if (!byRole.has(facts)) byRole.set(facts, Map.groupBy(facts.values(), (def) => def.role));
  return byRole.get(facts)!.get(role) ?? [];
}

export function defOf({ content }: { readonly content: SocietyContent }, fact: Fact): FactDef {
  return entry(content.facts, fact.kind);
}

/** Whether two facts cannot both be so: the catalogue says as much, or they blame different people for one deed. */
export function contradict(society: { readonly content: SocietyContent }, a: Fact, b: Fact): boolean {
  if (a.matter === b.matter) return a.who !== undefined && b.who !== undefined && a.who !== b.who;
  const [first, second] = [defOf(society, a), defOf(society, b)];
  const isOneSubject = !first.role || !second.role || a.who === b.who;
  return isOneSubject && (first.contradicts.includes(b.kind) || second.contradicts.includes(a.kind));
}
