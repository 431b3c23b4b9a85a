import type { FactEntry } from "../../../../core/play/journal/mod.ts";

/** How a fact stands against those that contradict it. Outlasting them all proves nothing, and earns no stamp. */
export type Verdict = "disputed" | "disproved";
type Account = Pick<FactEntry, "contradicts" | "isDisproved">;

export const STAMPS: Readonly<Record<Verdict, string>> = {
  disputed: "≠ Disputed",
  disproved: "Disproved",
};

export function verdictOn(fact: Account | undefined, facts: ReadonlyMap<string, Account>): Verdict | undefined {
  if (fact?.isDisproved) return "disproved";
  return fact?.contradicts.some((id) => !facts.get(id)?.isDisproved) ? "disputed" : undefined;
}
