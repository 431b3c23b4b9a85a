/** Sorts the contradictions round a person or a place on to sheets, so that each pair faces each other on one. */
import { type Knot, rivalsOf } from "./web.ts";

/** The accounts on the left of a sheet, and those on its right. */
export type Sides = readonly [readonly Knot[], readonly Knot[]];
type Pair = readonly [Knot, Knot];

function isFacing([left, right]: Sides, [a, b]: Pair): boolean {
  return left.includes(a) && right.includes(b) || left.includes(b) && right.includes(a);
}

/** The sides with a pair added, either way round, if there is room and neither is on the wrong side already. */
function seated([left, right]: Sides, [a, b]: Pair, most: number): Sides | undefined {
  const ways: readonly Pair[] = [[a, b], [b, a]];
  return ways.filter(([first, second]) => !right.includes(first) && !left.includes(second))
    .map(([first, second]): Sides => [[...new Set([...left, first])], [...new Set([...right, second])]])
    .find((sides) => sides.every(({ length }) => length <= most));
}

/** Pairs that share an account with the sheet go first, which keeps one quarrel together and its threads short. */
function filled(sides: Sides, pairs: readonly Pair[], most: number): Sides {
  const isBegun = (pair: Pair) => Number(pair.some((knot) => sides.flat().includes(knot)));
  const next = pairs.filter((pair) => !isFacing(sides, pair)).sort((a, b) => isBegun(b) - isBegun(a))
    .map((pair) => seated(sides, pair, most)).find(Boolean);
  return next ? filled(next, pairs, most) : sides;
}

/** `most` is how many cards a side holds. */
export function quarrelsRound(centre: Knot, most: number): Sides[] {
  const sheets: Sides[] = [];
  let pairs = centre.threads.flatMap(({ to }) => rivalsOf(to).map((rival): Pair => [to, rival]));
  while (pairs.length > 0) {
    const sides = filled([[], []], pairs, most);
    sheets.push(sides);
    pairs = pairs.filter((pair) => !isFacing(sides, pair));
  }
  return sheets;
}
