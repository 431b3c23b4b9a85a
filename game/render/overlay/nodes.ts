/** A small mark on each place in sight where there is something to gather. */
import type { Minigame, View } from "@theriapolis/core";
import { fillIcon } from "../icons.ts";
import { AMBER, INK, SKY } from "../palette.ts";
import { disc, type Easel, onScreen, ring, stamp } from "./easel.ts";

const FROM_ZOOM = 14;
const COLOURS: Readonly<Record<Minigame, string>> = { fishing: SKY, mining: AMBER, foraging: "#b9e08f" };

export function drawNodes(easel: Easel, { crafts: { nodes } }: View): void {
  const { zoom } = easel;
  if (zoom < FROM_ZOOM) return;
  const radius = Math.max(6, Math.round(zoom * 0.25));
  for (const { at, def: { game, icon }, regrowsIn } of nodes) {
    // On water it has the tile to itself. Elsewhere it keeps to a corner, so that what it marks shows.
    const aside = game === "fishing" ? 0 : 0.3;
    const spot = easel.middleOf({ x: at.x + aside, y: at.y - aside });
    if (regrowsIn > 0 || !onScreen(easel, spot, zoom)) continue;
    stamp(easel, `node/${game}/${icon}/${radius}`, spot, 4 * radius, 4 * radius, (pen) => {
      if (game === "fishing") {
        ring(pen, 0, 0, radius * 1.4, "#e8f6ff99", 1.2);
        ring(pen, 0, 0, radius * 1.85, "#e8f6ff4d", 1);
      }
      disc(pen, 0, 0, radius, `${INK}d9`);
      ring(pen, 0, 0, radius, COLOURS[game], 1);
      pen.fillStyle = COLOURS[game];
      fillIcon(pen, icon, 0, 0, radius * 1.45);
    });
  }
}
