import type { Gauge } from "./people/parts.ts";

/** What a line or a stage can bring about. A `who` or `whom` is an authored person's id, or a stand-in. */
export type Outcome =
  | { readonly type: "flag"; readonly flag: string }
  | { readonly type: "stir"; readonly who: string; readonly stress: number; readonly regard: number }
  | { readonly type: "standing"; readonly law: number; readonly good: number; readonly reputation: number }
  | { readonly type: "fangs"; readonly amount: number }
  | { readonly type: "give"; readonly item: string; readonly count: number }
  | { readonly type: Gauge; readonly who: string; readonly amount: number }
  /** A person goes and finds the other. The party tells the speaker on the spot. */
  | { readonly type: "tell"; readonly who: string; readonly whom: string; readonly fact: string }
  | { readonly type: "routine"; readonly who: string; readonly routine: string }
  /** `confront` has it out with a Friend who is doubted. `introduce` gives the party a name, and where they work. */
  | { readonly type: "leave" | "arrive" | "confront" | "introduce"; readonly who: string };
