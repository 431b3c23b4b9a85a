import type { Rect } from "../../../../../core/math/grid.ts";
import type { Brush } from "../../patch.ts";
import { SHADOW_STRENGTH } from "../bake.ts";
import { shade } from "../colour.ts";
import { box, fill, sunward } from "../shapes.ts";

/** The shadow of a box `tall` tiles high, softened by laying it in coats, which is far cheaper than a blur. */
export function castShadow(pen: Brush, { x, y, width, height }: Rect, tall: number, scale: number): void {
  const coats = Math.min(7, Math.ceil(tall * scale / 4));
  const sun = sunward(pen);
  for (let coat = 1; coat <= coats; coat++) {
    const fall = tall * (0.55 + 0.65 * coat / coats);
    const [offX, offY] = [-sun.x * fall, -sun.y * fall];
    const spill = 0.35 * tall * coat / coats;
    const path = box(
      x + (width + offX) / 2,
      y + (height + offY) / 2,
      width + Math.abs(offX) + spill,
      height + Math.abs(offY) + spill,
      fall * 0.8,
    );
    fill(pen, path, shade(1.1 * SHADOW_STRENGTH / coats));
  }
}
