/** The traps that the party knows of: bold while they are armed, and faint once they are harmless. */
import type { TrapView, View } from "@theriapolis/core";
import { maskHas } from "../../../core/math/sight.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { CREAM, INK, LEAF } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { type Easel, onScreen, stamp } from "./easel.ts";

const HAZARD_STRIPES = 7;
const HAZARD_YELLOW = "#ffd34d";
/** In CSS pixels, so that an armed trap still shows when the whole floor is in view. */
const LEAST_HALF = 6;
const ALPHA = { harmless: 0.55, outOfSight: 0.7 };

/** Square, since whatever is round and red on the ground is a foe. */
function plate(pen: Pen, half: number, fill: string): void {
  pen.beginPath();
  pen.roundRect(-half, -half, 2 * half, 2 * half, half * 0.15);
  pen.fillStyle = fill;
  pen.fill();
}

function paintArmed(pen: Pen, { icon, colour }: TrapView, half: number): void {
  plate(pen, half * 1.08, INK);
  plate(pen, half, HAZARD_YELLOW);
  pen.save();
  pen.clip();
  pen.rotate(Math.PI / 4);
  pen.fillStyle = INK;
  const pitch = 3 * half / HAZARD_STRIPES;
  for (let x = -1.5 * half; x < 1.5 * half; x += pitch) pen.fillRect(x + pitch / 4, -1.5 * half, pitch / 2, 3 * half);
  pen.restore();
  plate(pen, half * 0.76, INK);
  pen.fillStyle = colour;
  fillIcon(pen, icon, 0, 0, half * 1.4);
}

function paintHarmless(pen: Pen, { icon, status }: TrapView, half: number): void {
  plate(pen, half * 0.8, `${INK}aa`);
  Object.assign(pen, { strokeStyle: LEAF, lineWidth: Math.max(1, half / 10) });
  if (status === "disarmed") pen.stroke();
  pen.fillStyle = CREAM;
  fillIcon(pen, icon, 0, 0, half * 1.25);
}

export function drawTraps(easel: Easel, { traps, sight }: View): void {
  const { pen, zoom } = easel;
  if (zoom < GROUND_ZOOM / 2) return;
  const half = Math.max(LEAST_HALF, Math.round(zoom * 0.45));
  for (const trap of traps.known) {
    const { at, icon, colour, status } = trap;
    const middle = easel.middleOf(at);
    if (!onScreen(easel, middle, zoom)) continue;
    const paint = status === "found" ? paintArmed : paintHarmless;
    pen.globalAlpha = (status === "found" ? 1 : ALPHA.harmless) * (maskHas(sight, at.x, at.y) ? 1 : ALPHA.outOfSight);
    const key = `trap/${icon}/${colour}/${status}/${half}`;
    stamp(easel, key, middle, 3 * half, 3 * half, (own) => paint(own, trap, half));
  }
  pen.globalAlpha = 1;
}
