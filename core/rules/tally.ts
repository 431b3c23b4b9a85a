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

/** Adds up terms, and drops those that are 0. */
export function tally(terms: readonly Term[]): Tally {
  let total = 0;
  for (const term of terms) total += term.value;
  return { total, terms: terms.filter((term) => term.value !== 0) };
}
