const MOST_EDITS = 3;
/** A word further off than this is as likely another word as a slip. */
const SLIP = 2;
const MOST_LISTED = 64;
const MOST_AKIN = 14;
const SHORTEST_PART = 3;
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
export function nearest(typed: string, candidates: Iterable<string>, edits = MOST_EDITS): string | undefined {
  const word = typed.toLowerCase();
  let best: string | undefined;
  let allowed = Math.min(edits, Math.ceil(typed.length / 3));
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

/** Whether a candidate holds the word, as "broadsword" does "sword", or is how the word begins or ends. */
function isAkin(word: string, candidate: string): boolean {
  if (Math.min(word.length, candidate.length) < SHORTEST_PART) return false;
  return candidate.includes(word) || word.startsWith(candidate) || word.endsWith(`_${candidate}`);
}

/** What to write instead: the likely intentions, or else all the candidates after `lead`, if they are few enough. */
export function advice(typed: string, candidates: readonly string[], lead = "Use one of:"): string {
  const word = typed.toLowerCase();
  const akin = candidates.filter((candidate) => isAkin(word, candidate.toLowerCase()));
  const slip = nearest(typed, candidates, akin.length > 0 ? 1 : SLIP);
  const guesses = slip === undefined ? akin : akin.includes(slip) ? [slip] : [slip, ...akin];
  if (guesses.length === 1) return ` Did you mean "${guesses[0]}"?`;
  if (guesses.length > 1) return ` Try one of: ${guesses.slice(0, MOST_AKIN).join(", ")}.`;
  const isListed = candidates.length > 0 && candidates.length <= MOST_LISTED;
  return isListed ? ` ${lead} ${candidates.join(", ")}.` : didYouMean(typed, candidates);
}

type Hint = (typed: string, candidates: Iterable<string>, say?: (typed: string, all: string[]) => string) => string;

/** A `didYouMean` that falls silent after so much work, for where both the slips and the candidates may be thousands. */
export function rationedHints(comparisons = MOST_COMPARISONS): Hint {
  return (typed, candidates, say = didYouMean) => {
    if (comparisons <= 0) return "";
    const all = [...candidates];
    comparisons -= all.length;
    return say(typed, all);
  };
}
