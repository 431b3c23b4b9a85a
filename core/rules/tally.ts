/** One named term of a sum. */
export interface Term {
  readonly label: string;
  readonly value: number;
}

/** A number that can explain itself. */
export interface Tally {
  readonly total: number;
  readonly terms: readonly Term[];
}

/** Adds up lists of terms, and drops those that are 0. */
export function tally(...lists: (readonly Term[])[]): Tally {
  let total = 0;
  const terms: Term[] = [];
  for (const list of lists) {
    for (const term of list) {
      total += term.value;
      if (term.value !== 0) terms.push(term);
    }
  }
  return { total, terms };
}
