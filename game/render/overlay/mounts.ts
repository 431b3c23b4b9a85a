/** The beast that each member rides, as a badge low on the left of their token. */
import type { View } from "@theriapolis/core";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { GOLD, INK } from "../palette.ts";
import { disc, type Easel, stamp } from "./easel.ts";
import { poseOf, radiusOf, type Token } from "./tokens.ts";

/** As shares of a token's radius: the badge's own, and how far it lies off the middle, each way. */
const BADGE = { radius: 0.55, offset: 0.8 };

export function drawMounts(easel: Easel, view: View, tokens: ReadonlyMap<string, Token>): void {
  const { roads: { mount }, hero, party } = view;
  if (!mount?.isRidden) return;
  // On the map the party is one token.
  for (const { id } of easel.zoom < GROUND_ZOOM ? [hero] : party) {
    const token = tokens.get(id);
    if (!token) continue;
    const { x, y } = easel.at(poseOf(token));
    const whole = radiusOf(token.view, easel.zoom, id === hero.id);
    const [radius, out] = [Math.round(BADGE.radius * whole), BADGE.offset * whole];
    const side = 2 * radius + 4;
    stamp(easel, `mount/${mount.icon}/${radius}`, { x: x - out, y: y + out }, side, side, (pen) => {
      disc(pen, 0, 0, radius + 1.3, INK);
      disc(pen, 0, 0, radius, GOLD);
      pen.fillStyle = INK;
      fillIcon(pen, mount.icon, 0, 0, 1.6 * radius);
    });
  }
}
