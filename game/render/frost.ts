/** The white of winter and of fallen snow, which a light that only darkens cannot give. */
import type { Rect } from "../../core/math/grid.ts";
import { smoothstep } from "../../core/math/scalar.ts";
import { worldTileAt } from "../../core/world/scale.ts";
import type { Lighting } from "./light.ts";
import type { Pen } from "./patches/compose.ts";

/** One coat drains the colour and the other brightens. Plain white would wash out the shapes of things. */
const COATS = [["color", "#d4dff0", 0.8], ["overlay", "#ffffff", 0.6]] as const;
/** How thickly each lies, of 1 in all. */
const COVER = { winter: 0.65, snow: 0.35 };
/** Winter's frost thins out between these of the map's temperatures. */
const THAW = [150, 200] as const;

/** Whitens a sheet that shows `frame`, at `scale` pixels a tile, but for the inside of the open building. */
export function layFrost(pen: Pen, lighting: Lighting, strength: number, frame: Rect, scale: number): void {
  const { ground, hero, open, sky: { weather, season } } = lighting;
  if (!weather) return;
  const cold = season === "winter"
    ? 1 - smoothstep(...THAW, ground.world.temperature[worldTileAt(hero.x, hero.y)]!)
    : 0;
  const isSnowing = weather.looks.includes("snow") || weather.looks.includes("driving_snow");
  const cover = cold * COVER.winter + (isSnowing ? COVER.snow : 0);
  if (cover === 0) return;
  pen.beginPath();
  pen.rect(0, 0, frame.width, frame.height);
  if (open) pen.rect(open.x * scale - frame.x, open.y * scale - frame.y, open.width * scale, open.height * scale);
  pen.save();
  for (const [globalCompositeOperation, fillStyle, share] of COATS) {
    Object.assign(pen, { globalCompositeOperation, fillStyle, globalAlpha: share * cover * strength }).fill("evenodd");
  }
  pen.restore();
}
