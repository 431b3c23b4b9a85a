const MOST_EDITS = 3;
/** Enough for a thousand slips among two thousand ids. */
const MOST_COMPARISONS = 2_000_000;

/** Whether so many edits turn the rest of one word into the rest of another. Swapping two neighbours counts as one. */
function isWithin(edits: number, a: string, b: string, i = 0, j = 0): boolean {
  if (Math.abs(a.length - i - (b.length - j)) > edits) return false;
  for (; i < a.length && j < b.length && a.charCodeAt(i) === b.charCodeAt(j); i++) j++;
  if (i === a.length || j === b.length) return true;
  if (edits === 0) return false;
  const left = edits - 1;
  return isWithin(left, a, b, i + 1, j + 1) || isWithin(left, a, b, i + 1, j) || isWithin(left, a, b, i, j + 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithin(left, a, b, i + 2, j + 2));
}

/** The candidate that is a likely intention, if any is. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const word = typed.toLowerCase();
  let best: string | undefined;
  let allowed = Math.min(MOST_EDITS, Math.ceil(typed.length / 3));
  for (const candidate of candidates) {
    for (const other = candidate.toLowerCase(); isWithin(allowed, word, other); allowed--) best = candidate;
  }
  return best;
}

/** ` Did you mean "x"?` when one of the candidates is a likely intention, else nothing. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const best = nearest(typed, candidates);
  return best === undefined ? "" : ` Did you mean "${best}"?`;
}

/** A `didYouMean` that falls silent after so much work, for where both the slips and the candidates may be thousands. */
export function rationedHints(comparisons = MOST_COMPARISONS): typeof didYouMean {
  return (typed, candidates) => {
    if (comparisons <= 0) return "";
    const all = [...candidates];
    comparisons -= all.length;
    return didYouMean(typed, all);
  };
}
