/** The board's threads, and the pins that hold them. */
import type { VNode } from "preact";
import type { Point } from "@theriapolis/core";
import { BOARD, type Card, type Thread } from "./board_layout.ts";
import type { Bond } from "./web.ts";

/** How far inside a card's edge its pins are. */
const INSET = 3;
const SAG = 9;
const ZIGZAG = { step: 7, swing: 5 };
const SEAL_RADIUS = 13;
/** How far down a small card a contradiction is pinned, so that the top row's pass under the sheet's heading. */
const LOW_PIN = 0.85;

/** On the edge that faces another card. */
function pinOf(card: Card, other: Card, bond: Bond): Point {
  const { x, y, width, height, rank } = card;
  const down = bond === "contradicts" && rank === "near" && other.rank === "near" ? LOW_PIN : 0.5;
  if (x === other.x) return { x: x + width / 2, y: other.y > y ? y + height - INSET : y + INSET };
  return { x: other.x > x ? x + width - INSET : x + INSET, y: y + down * height };
}

function pathOf(bond: Bond, a: Point, b: Point): string {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  if (bond !== "contradicts") return `M${a.x} ${a.y}q${dx / 2} ${dy / 2 + SAG} ${dx} ${dy}`;
  const length = Math.hypot(dx, dy);
  const steps = Math.ceil(length / ZIGZAG.step);
  const corners = Array.from({ length: steps - 1 }, (_, index) => {
    const [along, aside] = [(index + 1) / steps, (index % 2 ? 1 : -1) * ZIGZAG.swing / length];
    return `L${a.x + dx * along - dy * aside} ${a.y + dy * along + dx * aside}`;
  });
  return `M${a.x} ${a.y}${corners.join("")}L${b.x} ${b.y}`;
}

function Pin({ at: { x, y } }: { at: Point }): VNode {
  return (
    <g class="pin" transform={`translate(${x} ${y})`}>
      <circle cx="1.5" cy="2.5" r="5.5" />
      <circle r="5.5" />
      <circle cx="-1.6" cy="-1.8" r="1.7" />
    </g>
  );
}

function Strand({ bond, a, b }: { bond: Bond; a: Point; b: Point }): VNode {
  const path = pathOf(bond, a, b);
  const isSealed = bond === "contradicts" && Math.abs(b.x - a.x) > 3 * SEAL_RADIUS;
  return (
    <>
      <path class="shadow" d={path} transform="translate(1 2)" />
      <path d={path} />
      {isSealed && (
        <g class="seal" transform={`translate(${(a.x + b.x) / 2} ${(a.y + b.y) / 2})`}>
          <circle r={SEAL_RADIUS} />
          <path d="M-7-3H7M-7 3H7M4-8L-4 8" />
        </g>
      )}
    </>
  );
}

/** Those of the `lit` card stand out. */
export function Threads({ threads, lit }: { threads: readonly Thread[]; lit?: Card }): VNode {
  const strands = threads.map(({ from, to, bond }) => ({
    bond,
    a: pinOf(from, to, bond),
    b: pinOf(to, from, bond),
    isFaint: lit !== undefined && lit !== from && lit !== to,
  }));
  const pins = new Map(strands.flatMap(({ a, b }) => [a, b]).map((at) => [`${at.x} ${at.y}`, at]));
  return (
    <svg class="threads" viewBox={`0 0 ${BOARD.width} ${BOARD.height}`} aria-hidden="true">
      {strands.map(({ isFaint, ...strand }, index) => (
        <g key={index} class={`thread ${strand.bond} ${isFaint ? "faint" : ""}`}>
          <Strand {...strand} />
        </g>
      ))}
      {[...pins].map(([key, at]) => <Pin key={key} at={at} />)}
    </svg>
  );
}

const MEANINGS: readonly (readonly [Bond, string])[] = [
  ["about", "About"],
  ["told", "Told by"],
  ["contradicts", "Cannot both be so"],
];

export function Legend(): VNode {
  return (
    <ul class="legend" aria-label="Threads">
      {MEANINGS.map(([bond, meaning]) => (
        <li key={bond}>
          <svg class={`thread ${bond}`} viewBox="0 0 34 16" aria-hidden="true">
            <path d={pathOf(bond, { x: 2, y: 7 }, { x: 32, y: 7 })} />
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
