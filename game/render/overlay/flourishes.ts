/** Passing effects: floating numbers and things in flight. */
import type { Point } from "../../../core/math/grid.ts";
import { clamp, lerp } from "../../../core/math/scalar.ts";
import { CAPS_FACE, CREAM, INK } from "../palette.ts";
import { disc, type Easel, haloed } from "./easel.ts";

export type Flourish =
  & { age: number; readonly lifetime: number }
  & (
    | {
      readonly type: "words";
      readonly at: Point;
      readonly row: number;
      readonly text: string;
      readonly colour: string;
    }
    | { readonly type: "missile"; readonly from: Point; readonly to: Point }
    | { readonly type: "burst"; readonly from: Point; readonly tiles: readonly Point[] }
  );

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

export function drawFlourishes(easel: Easel, flourishes: readonly Flourish[]): void {
  for (const flourish of flourishes) {
    const done = flourish.age / flourish.lifetime;
    if (flourish.type === "missile") drawMissile(easel, flourish.from, flourish.to, done);
    else if (flourish.type === "burst") drawBurst(easel, flourish.from, flourish.tiles, done);
    else {
      const { text, colour, row } = flourish;
      const { x, y } = easel.at(flourish.at);
      const font = `700 ${/^[−+]/.test(text) ? 24 : 17}px ${CAPS_FACE}`;
      easel.pen.globalAlpha = Math.min(1, 3 * (1 - done));
      haloed(easel.pen, text, { x, y: y - 26 - 44 * Math.sqrt(done) + 10 * row }, font, colour, INK, 5);
    }
    easel.pen.globalAlpha = 1;
  }
}
