/** Passing effects: floating numbers and things in flight. */
import type { Point } from "@theriapolis/core";
import { clamp, lerp } from "../../../core/math/scalar.ts";
import { CREAM, INK } from "../palette.ts";
import { isStill, textScale } from "../viewing.ts";
import { disc, type Easel, plate } from "./easel.ts";

export type Flourish =
  & { age: number; readonly lifetime: number }
  & (
    | { readonly type: "words"; readonly over: Point; readonly text: string; readonly colour: string }
    | { readonly type: "missile"; readonly from: Point; readonly to: Point }
    | { readonly type: "burst"; readonly from: Point; readonly tiles: readonly Point[] }
  );

type Words = Extract<Flourish, { type: "words" }>;

const MOST_WORDS = 2;
const ROW_PIXELS = 17;
const RISE_PIXELS = 4;

function drawMissile(easel: Easel, from: Point, to: Point, done: number): void {
  const { pen } = easel;
  const tail = 0.7 / Math.hypot(to.x - from.x, to.y - from.y);
  pen.beginPath();
  for (const share of [Math.max(0, done - tail), done]) {
    const { x, y } = easel.at({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
    pen.lineTo(x, y);
  }
  Object.assign(pen, { strokeStyle: INK, lineWidth: 4.5, lineCap: "round" });
  pen.stroke();
  Object.assign(pen, { strokeStyle: CREAM, lineWidth: 2 });
  pen.stroke();
}

/** A wave of light that runs out over an area from whoever caused it. */
function drawBurst(easel: Easel, from: Point, tiles: readonly Point[], done: number): void {
  const { pen, zoom } = easel;
  const gaps = tiles.map(({ x, y }) => Math.hypot(x + 0.5 - from.x, y + 0.5 - from.y));
  const [nearest, furthest] = [Math.min(...gaps), Math.max(...gaps)];
  tiles.forEach((tile, index) => {
    const age = clamp(1.6 * done - 0.6 * (gaps[index]! - nearest) / (furthest - nearest + 1), 0, 1);
    const { x, y } = easel.middleOf(tile);
    pen.globalAlpha = 0.7 * Math.sin(Math.PI * age);
    disc(pen, x, y, zoom * (0.3 + 0.45 * age), "#ffe2a0");
  });
}

/** Words are stacked on the token that they concern, and follow it. Any higher, and they would seem a neighbour's. */
function drawWords(easel: Easel, words: Words, flourishes: readonly Flourish[], done: number): void {
  const stack = flourishes.filter((other) => other.type === "words" && other.over === words.over).slice(-MOST_WORDS);
  const row = stack.indexOf(words);
  if (row < 0) return;
  const { x, y } = easel.at(words.over);
  const scale = textScale.peek();
  const rise = (stack.length - 1) / 2 * ROW_PIXELS + (isStill.peek() ? 0 : RISE_PIXELS * Math.sqrt(done));
  const size = scale * (/^[−+]/.test(words.text) ? 19 : 14);
  easel.pen.globalAlpha = Math.min(1, 4 * (1 - done));
  plate(easel.pen, words.text, { x, y: y + scale * (row * ROW_PIXELS - rise) }, size, words.colour);
}

export function drawFlourishes(easel: Easel, flourishes: readonly Flourish[]): void {
  for (const flourish of flourishes) {
    const done = flourish.age / flourish.lifetime;
    if (flourish.type === "missile") drawMissile(easel, flourish.from, flourish.to, done);
    else if (flourish.type === "burst") drawBurst(easel, flourish.from, flourish.tiles, done);
    easel.pen.globalAlpha = 1;
  }
  for (const flourish of flourishes) {
    if (flourish.type === "words") drawWords(easel, flourish, flourishes, flourish.age / flourish.lifetime);
  }
  easel.pen.globalAlpha = 1;
}
