/** Whom and where a fact is about, as far as its words let on. */
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { Known } from "../../society/knowledge/beliefs.ts";
import type { Society } from "../../society/society.ts";

export interface Subjects {
  /** Ids of people, or `PARTY`. */
  readonly who?: string;
  readonly whom?: string;
  readonly town?: string;
  readonly site?: string;
}

/** A story that has come a road has lost whatever its vague text leaves out. */
export function subjectsOf(society: Society, { fact, belief }: Known): Subjects {
  const { role, vague } = defOf(society, fact);
  const keeps = (slot: string) => !role || !vague || belief.roads === 0 || vague.includes(`{${slot}}`);
  return {
    who: keeps("who") ? fact.who : undefined,
    whom: keeps("whom") ? fact.whom : undefined,
    town: keeps("town") ? fact.town : undefined,
    site: keeps("place") ? fact.site : undefined,
  };
}
