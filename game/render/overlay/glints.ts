/** A small mark on each paper or stash in sight. */
import type { View } from "@theriapolis/core";
import { fillIcon } from "../icons.ts";
import { AMBER, INK } from "../palette.ts";
import { disc, type Easel, onScreen, ring, stamp } from "./easel.ts";

const FROM_ZOOM = 14;
const ICONS = { paper: "papers", stash: "perfume-bottle" };
const PARCHMENT = "#f7ecd0";

export function drawGlints(easel: Easel, { papers: { glints } }: View): void {
  const { zoom } = easel;
  if (zoom < FROM_ZOOM) return;
  const radius = Math.max(7, Math.round(zoom * 0.3));
  for (const glint of glints) {
    const spot = easel.middleOf(glint);
    if (!onScreen(easel, spot, zoom)) continue;
    stamp(easel, `glint/${glint.kind}/${radius}`, spot, 4 * radius, 4 * radius, (pen) => {
      disc(pen, 0, 0, radius * 1.5, `${AMBER}55`);
      disc(pen, 0, 0, radius, `${INK}e6`);
      ring(pen, 0, 0, radius, AMBER, 1.5);
      pen.fillStyle = PARCHMENT;
      fillIcon(pen, ICONS[glint.kind], 0, 0, radius * 1.4);
    });
  }
}
