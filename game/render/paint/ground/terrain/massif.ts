/** The inside of a mass of crags, which is painted as one mountain instead of a rock to each tile. */
import { noise } from "../../../../../core/math/noise.ts";
import { clamp, smoothstep } from "../../../../../core/math/scalar.ts";
import { type Rgb, rgb } from "../colour.ts";
import type { Focus, Pigment } from "./pigment.ts";
import type { Spot } from "./spot.ts";

/** Each set of ridges is smaller and gentler than the last. A crest runs wherever its noise is zero. */
const RIDGES = [
  { key: 1, tiles: 47, height: 0.7, light: 0.24 },
  { key: 2, tiles: 17, height: 0.55, light: 0.19 },
  { key: 3, tiles: 6.3, height: 0.42, light: 0.15 },
  { key: 4, tiles: 2.3, height: 0.26, light: 0.1 },
] as const;
const NUDGE = 0.02;
const SUNLIT_SNOW = rgb("#eef2f6");
const SHADED_SNOW = rgb("#8799ba");

/** How much snow lies on a land, judged by its colour: only snow gives a biome this much blue. */
export function snowCover(blue: number): number {
  return smoothstep(140, 235, blue);
}

/** Covers the pigment with mountain. `snow` runs from 0, for none, to 1, for all but the gullies. */
export function mixMassif(pigment: Pigment, stone: Rgb, spot: Spot, snow: number, focus: Focus): void {
  const x = spot.x + spot.broad * 0.45 + spot.fine * 0.09;
  const y = spot.y - spot.broad * 0.3 + spot.fine * 0.09;
  // From further off, the crests are so many that tracing each exactly would mean mixing every pixel.
  const crisp = focus.closeness === 1;
  let belowCrest = 0;
  let light = 0;
  for (const ridges of RIDGES) {
    if (ridges.tiles < focus.pixel * 6) break;
    // The noise is read on a slant, to keep the crests off the axes; the nudge is then to the south-east.
    const u = (0.8 * x + 0.6 * y) / ridges.tiles;
    const v = (0.8 * y - 0.6 * x) / ridges.tiles;
    const value = noise(ridges.key, u, v);
    const slope = (noise(ridges.key, u + NUDGE, v + NUDGE / 7) - value) / NUDGE;
    const flank = clamp(value * ridges.tiles / focus.pixel, -1, 1);
    belowCrest += Math.abs(value) * ridges.height;
    light -= flank * clamp(slope, -1, 1) * ridges.light;
    if (crisp && Math.abs(value) * ridges.tiles < focus.cell * 0.5) pigment.nearEdge = true;
  }
  const gain = 1.04 + light * 0.9 - belowCrest * 0.2 + spot.fine * 0.04;
  pigment.mix(stone[0] * gain, stone[1] * gain, stone[2] * (gain - light * 0.08), 1);

  const snowDepth = snow * 0.62 - 0.08 - belowCrest + spot.fine * 0.025;
  const white = smoothstep(-1, 1, snowDepth / (crisp ? 0.005 : 0.03));
  if (crisp && Math.abs(snowDepth) < focus.cell * 0.14) pigment.nearEdge = true;
  pigment.grain *= 1 - white * 0.75;
  pigment.add(SHADED_SNOW, white);
  pigment.add(SUNLIT_SNOW, white * clamp(0.62 + light * 1.15, 0, 1));
}
