/** Edits that turn one word into another, where swapping two neighbours counts as one. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] && i > 1 && j > 1;
      row[j] = Math.min(
        previous[j]! + 1,
        row[j - 1]! + 1,
        previous[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? twoBack[j - 2]! + 1 : Infinity,
      );
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length]!;
}

/** ` Did you mean "x"?` when one of the candidates is a likely intention, else nothing. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  let best: string | undefined;
  let fewest = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= fewest) continue;
    const edits = editDistance(typed.toLowerCase(), candidate.toLowerCase());
    if (edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best === undefined ? "" : ` Did you mean "${best}"?`;
}
