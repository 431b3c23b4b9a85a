/** Passing effects: floating numbers and things in flight. */
import type { Point } from "../../../core/math/grid.ts";
import { lerp } from "../../../core/math/scalar.ts";
import { CAPS_FACE, CREAM, INK } from "../palette.ts";
import { type Easel, haloed } from "./easel.ts";

export type Flourish =
  & { age: number; readonly lifetime: number }
  & (
    | { readonly type: "words"; readonly at: Point; readonly text: string; readonly colour: string }
    | { readonly type: "missile"; readonly from: Point; readonly to: Point }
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

export function drawFlourishes(easel: Easel, flourishes: readonly Flourish[]): void {
  for (const flourish of flourishes) {
    const done = flourish.age / flourish.lifetime;
    if (flourish.type === "missile") drawMissile(easel, flourish.from, flourish.to, done);
    else {
      const { x, y } = easel.at(flourish.at);
      easel.pen.globalAlpha = Math.min(1, 3 * (1 - done));
      haloed(
        easel.pen,
        flourish.text,
        { x, y: y - 22 - 30 * Math.sqrt(done) },
        `700 24px ${CAPS_FACE}`,
        flourish.colour,
        INK,
        5,
      );
      easel.pen.globalAlpha = 1;
    }
  }
}
