/**
 * Where the board's cards hang. They stand in columns and threads run only in the gaps between, so nothing can cover a
 * word, however much the journal holds. What does not fit goes on further sheets.
 */
import type { Rect } from "../../../../core/math/grid.ts";
import { clamp } from "../../../../core/math/scalar.ts";
import { quarrelsRound, type Sides } from "./board_quarrels.ts";
import { type Bond, isDisputed, type Knot, rivalsOf } from "./web.ts";

/** In sixteenths of the board's type size. */
export const BOARD = { width: 1180, height: 548 };

export type Rank = "centre" | "near" | "far";

interface Column {
  readonly rank: Rank;
  /** From the middle of the board to the middle of a card. */
  readonly out: number;
  readonly width: number;
  readonly height: number;
  readonly most: number;
}

const CENTRE: Column = { rank: "centre", out: 0, width: 204, height: 310, most: 1 };
const NEAR: Column = { rank: "near", out: 264, width: 216, height: 122, most: 4 };
const FAR: Column = { rank: "far", out: 501, width: 162, height: 66, most: 7 };
const ACCOUNT: Column = { rank: "centre", out: 172, width: 256, height: 290, most: 1 };
const BESIDE_ACCOUNT: Column = { ...NEAR, out: 468 };
/** Over the gap that the threads between rival accounts cross, and clear of the highest of them. */
const HEADING: Column = { rank: "near", out: 0, width: 216, height: 84, most: 1 };
/** A name takes less room than a fact's words. */
const NAME_HEIGHTS: Readonly<Record<Rank, number>> = { centre: 210, near: 84, far: FAR.height };
const MARGIN = 12;
const LEAST_GAP = 10;

export interface Card extends Rect {
  readonly knot: Knot;
  readonly rank: Rank;
}

export interface Thread {
  readonly from: Card;
  readonly to: Card;
  readonly bond: Bond;
}

export interface Sheet {
  /** The chosen one is first. */
  readonly cards: readonly Card[];
  readonly threads: readonly Thread[];
  /** How many sheets the chosen card has. */
  readonly sheets: number;
  /** A `dispute` sets two accounts side by side. `quarrels` has all those round a person or a place. */
  readonly kind: "neighbourhood" | "dispute" | "quarrels";
}

function middleOf({ y, height }: Rect): number {
  return y + height / 2;
}

/** Hangs cards in order, each as near as it can be to the height that it wants. Left out, they are spread evenly. */
function hang(column: Column, side: number, knots: readonly Knot[], wants?: readonly number[]): Card[] {
  const { rank, out, width } = column;
  const pitch = column.height + LEAST_GAP;
  const [first, last] = [MARGIN + column.height / 2, BOARD.height - MARGIN - column.height / 2];
  let least = first;
  return knots.map((knot, index) => {
    const wanted = wants?.[index] ?? BOARD.height * (index + 0.5) / knots.length;
    const middle = clamp(wanted, least, last - (knots.length - 1 - index) * pitch);
    const height = knot.kind === "fact" ? column.height : NAME_HEIGHTS[rank];
    least = middle + pitch;
    return { knot, rank, x: BOARD.width / 2 + side * out - width / 2, y: middle - height / 2, width, height };
  });
}

function threadsBetween(inner: readonly Card[], outer: readonly Card[]): Thread[] {
  return inner.flatMap((from) =>
    from.knot.threads.flatMap(({ to: knot, bond }) => {
      const to = outer.find((card) => card.knot === knot);
      return to ? { from, to, bond } : [];
    })
  );
}

/** The cards of a column take turns to bring a neighbour that is not yet on the board. */
function hangBeyond(near: readonly Card[], side: number, hung: Set<Knot>): Card[] {
  const broods = near.map((): Knot[] => []);
  let room = FAR.most;
  for (let turn = 0; turn < FAR.most * near.length && room > 0; turn++) {
    const index = turn % near.length;
    const next = near[index]!.knot.threads.find(({ to }) => !hung.has(to))?.to;
    if (!next) continue;
    hung.add(next);
    broods[index]!.push(next);
    room--;
  }
  const wants = broods.flatMap((brood, index) =>
    brood.map((_, place) => middleOf(near[index]!) + (place - (brood.length - 1) / 2) * (FAR.height + LEAST_GAP))
  );
  return hang(FAR, side, broods.flat(), wants);
}

type Hanging = Omit<Sheet, "sheets">;

function neighbourhood(centre: Knot, shown: readonly Knot[]): Hanging {
  const hung = new Set([centre, ...shown]);
  const middle = hang(CENTRE, 0, [centre]);
  const halves = [shown.slice(0, Math.ceil(shown.length / 2)), shown.slice(Math.ceil(shown.length / 2))];
  const wings = halves.map((knots, index) => {
    const near = hang(NEAR, 2 * index - 1, knots);
    return { near, far: hangBeyond(near, 2 * index - 1, hung) };
  });
  return {
    cards: [...middle, ...wings.flatMap(({ near, far }) => [...near, ...far])],
    threads: wings.flatMap(({ near, far }) => [
      ...threadsBetween(middle, near),
      ...threadsBetween(near, far),
      ...near.flatMap((card, index) => threadsBetween([card], near.slice(index + 1, index + 2))),
    ]),
    kind: "neighbourhood",
  };
}

/** Rival accounts face each other across the board, with their tellers and subjects behind them. */
function quarrels(centre: Knot, sides: Sides): Hanging {
  const hung = new Set([centre, ...sides.flat()]);
  const wings = sides.map((knots, index) => {
    const near = hang(NEAR, 2 * index - 1, knots);
    return { near, far: hangBeyond(near, 2 * index - 1, hung) };
  });
  const heading = hang(HEADING, 0, [centre], [0]);
  return {
    cards: [...heading, ...wings.flatMap(({ near, far }) => [...near, ...far])],
    threads: [
      ...wings.flatMap(({ near, far }) => [...threadsBetween(heading, near), ...threadsBetween(near, far)]),
      ...threadsBetween(wings[0]!.near, wings[1]!.near),
    ],
    kind: "quarrels",
  };
}

/** Each account has its own people and places beside it, so one that both speak of hangs on both sides. */
function dispute(accounts: readonly [Knot, Knot]): Hanging {
  const wings = accounts.map((knot, index) => {
    const subjects = knot.threads.flatMap(({ to, bond }) => bond === "contradicts" ? [] : to);
    const side = 2 * index - 1;
    return { account: hang(ACCOUNT, side, [knot]), near: hang(BESIDE_ACCOUNT, side, subjects.slice(0, NEAR.most)) };
  });
  return {
    cards: [...wings.flatMap(({ account }) => account), ...wings.flatMap(({ near }) => near)],
    threads: [
      ...threadsBetween(wings[0]!.account, wings[1]!.account),
      ...wings.flatMap(({ account, near }) => threadsBetween(account, near)),
    ],
    kind: "dispute",
  };
}

/**
 * A disputed fact has a sheet for each account that denies it. Round anything else, the disputed facts have the first
 * sheets to themselves.
 */
export function layOutBoard(centre: Knot, sheet = 0): Sheet {
  const rivals = rivalsOf(centre);
  const rival = rivals[sheet];
  if (rival) return { ...dispute([centre, rival]), sheets: rivals.length };
  const contested = quarrelsRound(centre, NEAR.most);
  const rest = centre.threads.flatMap(({ to }) => isDisputed(to) ? [] : to);
  const room = 2 * NEAR.most;
  const [sides, from] = [contested[sheet], room * (sheet - contested.length)];
  return {
    ...sides ? quarrels(centre, sides) : neighbourhood(centre, rest.slice(from, from + room)),
    sheets: Math.max(1, contested.length + Math.ceil(rest.length / room)),
  };
}

/** The card that an arrow key leads to: the next in the column, or the nearest of the next column. */
export function cardTowards(cards: readonly Card[], from: Card, dx: number, dy: number): Card | undefined {
  const across = (card: Card) => Math.abs(card.x - from.x);
  const down = (card: Card) => Math.abs(middleOf(card) - middleOf(from));
  return cards.filter((card) => Math.sign(card.x - from.x) === dx && (dx !== 0 || Math.sign(card.y - from.y) === dy))
    .sort((a, b) => across(a) - across(b) || down(a) - down(b))[0];
}
