/** What a line or a triangle can bring about. A `who` is an authored person's id, or `speaker`. */
export type Outcome =
  | { readonly type: "flag"; readonly flag: string }
  | { readonly type: "stir"; readonly who: string; readonly stress: number; readonly regard: number }
  | { readonly type: "standing"; readonly law: number; readonly good: number; readonly reputation: number }
  | { readonly type: "fangs"; readonly amount: number }
  | { readonly type: "give"; readonly item: string; readonly count: number };
