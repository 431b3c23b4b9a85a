/** The white of winter and of fallen snow, which a light that only darkens cannot give. */
import type { Rect } from "../../core/math/grid.ts";
import { smoothstep } from "../../core/math/scalar.ts";
import { worldTileAt } from "../../core/world/scale.ts";
import type { Lighting } from "./light.ts";
import type { Pen } from "./patches/compose.ts";

const FROST = "#f0f6ff";
/** How much of the ground's colour each hides. */
const COVER = { winter: 0.34, snow: 0.2 };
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
  Object.assign(pen, { globalAlpha: cover * strength, fillStyle: FROST });
  pen.fill("evenodd");
  pen.globalAlpha = 1;
}
