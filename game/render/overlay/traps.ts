/** The traps that the party knows of: bold while they are armed, and faint once they are harmless. */
import type { TrapView, View } from "@theriapolis/core";
import { maskHas } from "../../../core/math/sight.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { BLOOD, CREAM, INK, LEAF } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { disc, type Easel, onScreen, ring, stamp } from "./easel.ts";

const HAZARD_STRIPES = 8;
const HAZARD_YELLOW = "#ffd34d";
/** In CSS pixels, so that an armed trap still shows when the whole floor is in view. */
const LEAST_RADIUS = 6;
const ALPHA = { harmless: 0.55, outOfSight: 0.7 };

function paintArmed(pen: Pen, { icon, colour }: TrapView, radius: number): void {
  const band = radius * 0.2;
  const middle = radius - band / 2;
  disc(pen, 0, 0, radius * 1.2, `${BLOOD}44`);
  disc(pen, 0, 0, radius * 1.05, INK);
  ring(pen, 0, 0, middle, BLOOD, band);
  pen.setLineDash([Math.PI * middle / HAZARD_STRIPES]);
  ring(pen, 0, 0, middle, HAZARD_YELLOW, band);
  pen.fillStyle = colour;
  fillIcon(pen, icon, 0, 0, radius * 1.25);
}

function paintHarmless(pen: Pen, { icon, status }: TrapView, radius: number): void {
  disc(pen, 0, 0, radius * 0.85, `${INK}aa`);
  if (status === "disarmed") ring(pen, 0, 0, radius * 0.85, LEAF, Math.max(1, radius / 10));
  pen.fillStyle = CREAM;
  fillIcon(pen, icon, 0, 0, radius * 1.1);
}

export function drawTraps(easel: Easel, { traps, sight }: View): void {
  const { pen, zoom } = easel;
  if (zoom < GROUND_ZOOM / 2) return;
  const radius = Math.max(LEAST_RADIUS, Math.round(zoom * 0.45));
  for (const trap of traps.known) {
    const { at, icon, colour, status } = trap;
    const middle = easel.middleOf(at);
    if (!onScreen(easel, middle, zoom)) continue;
    const paint = status === "found" ? paintArmed : paintHarmless;
    pen.globalAlpha = (status === "found" ? 1 : ALPHA.harmless) * (maskHas(sight, at.x, at.y) ? 1 : ALPHA.outOfSight);
    const key = `trap/${icon}/${colour}/${status}/${radius}`;
    stamp(easel, key, middle, 3 * radius, 3 * radius, (own) => paint(own, trap, radius));
  }
  pen.globalAlpha = 1;
}
