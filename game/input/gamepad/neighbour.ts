/** Which of some boxes lies next in a direction. */
import type { Point } from "@theriapolis/core";
import { enclosing, type Rect } from "../../../core/math/grid.ts";

/** Boxes may overlap by this many pixels and still lie one after the other. */
const OVERLAP = 6;
/** What a pixel out of line costs, in pixels ahead. Rows are kept to more strictly than columns. */
const ASIDE = { inRow: 8, inColumn: 1.5 };
/** And what it costs to leave a row at all. */
const OFF_ROW = 400;
/** Among those in line, this settles it for the one whose leading edge is nearest. */
const ASKEW = 0.01;

type Span = readonly [from: number, to: number];

/** A box's extent along a way, and across it. */
function spansOf({ x, y, width, height }: Rect, way: Point): readonly [Span, Span] {
  const [wide, tall]: [Span, Span] = [[x, x + width], [y, y + height]];
  const [[from, to], across] = way.x === 0 ? [tall, wide] : [wide, tall];
  return [way.x + way.y > 0 ? [from, to] : [-to, -from], across];
}

function costOf(from: Rect, to: Rect, way: Point): number {
  const [[[back, front], [left, right]], [[near, far], [start, end]]] = [spansOf(from, way), spansOf(to, way)];
  const aside = Math.max(0, start - right + OVERLAP, left - end + OVERLAP);
  // Boxes that lie over one another go by their middles.
  const isAhead = near >= front - OVERLAP ? far > front : aside === 0 && near + far > back + front + OVERLAP;
  if (!isAhead) return Infinity;
  const straying = way.x === 0 ? aside * ASIDE.inColumn : aside && OFF_ROW + aside * ASIDE.inRow;
  return Math.max(0, near - front) + straying + ASKEW * Math.abs(start - left);
}

export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf);
  const least = Math.min(...costs);
  return least < Infinity ? items[costs.indexOf(least)] : undefined;
}

export function neighbour<Box extends Rect>(from: Rect, boxes: readonly Box[], way: Point): Box | undefined {
  return cheapest(boxes, (box) => costOf(from, box, way));
}

/** The first in line on coming round from the far side. */
export function roundAgain<Box extends Rect>(from: Rect, boxes: readonly Box[], way: Point): Box | undefined {
  const all = enclosing([from, ...boxes].flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]), 0);
  const behind = { ...from, x: from.x - way.x * all.width, y: from.y - way.y * all.height };
  return neighbour(behind, boxes.filter((box) => costOf(from, box, { x: -way.x, y: -way.y }) < Infinity), way);
}
