import { smoothstep } from "../../../../../core/math/scalar.ts";
import { rgb } from "../colour.ts";
import { mottle } from "./mottle.ts";
import type { Focus, Pigment } from "./pigment.ts";
import type { Spot } from "./spot.ts";
import type { Terrain } from "./terrain.ts";

const BANK = rgb("#b39d70");
const WET_BANK = rgb("#5c4e38");
const SHALLOWS = rgb("#69aca6");
const MIDWATER = rgb("#3f86a3");
const DEEPS = rgb("#2d6690");
const OFFING = rgb("#265882");
const FOAM = rgb("#f0f8f4");

const BED_SHOWING = 0.2;

/** Tiles of bare bank above the water. */
export const BANK_WIDTH = 0.62;

/** Bares and wets the land just above the water, `distance` tiles away. */
export function mixBank(pigment: Pigment, distance: number, share: number, { fine }: Spot, focus: Focus): void {
  const bare = 1 - smoothstep(BANK_WIDTH - 0.3, BANK_WIDTH - 0.1, distance + fine * 0.1);
  // Pale ground, such as sand or snow, is its own bank.
  pigment.add(
    BANK,
    share * bare * (0.3 + 0.4 * smoothstep(80, 130, pigment.red)) * (1 - smoothstep(150, 200, pigment.red)),
  );
  pigment.add(WET_BANK, (1 - smoothstep(0, 0.2 + focus.pixel, distance)) * 0.5);
}

/** Floods a point that lies `depth` tiles out from the bank. */
export function mixWater(pigment: Pigment, terrain: Terrain, depth: number, spot: Spot, focus: Focus): void {
  const { x, y } = spot;
  const wet = smoothstep(-focus.pixel * 0.6, focus.pixel * 0.6, depth);
  const swell = mottle(x / 5, y / 3);
  const ford = spot.read(terrain.ford);
  const deep = spot.read(terrain.deep);
  const out = depth * (1 + swell * 0.15);

  // The bed shows through, so a marsh pool is murky and a sandy cove is bright.
  const { red, green, blue } = pigment;
  pigment.add(SHALLOWS, wet * (0.6 + 0.3 * smoothstep(0, 0.6, out)) * (1 - ford * 0.3));
  pigment.add(MIDWATER, smoothstep(0.1, 1.7, out) * (1 - ford * 0.8));
  pigment.mix(red, green, blue, BED_SHOWING * (1 - deep) * smoothstep(0, 0.6, out));
  pigment.add(DEEPS, smoothstep(0, 1, deep) * (0.35 + 0.65 * smoothstep(0.5, 4.5, out)) * wet);
  pigment.add(OFFING, smoothstep(4, 70, out));
  pigment.brighten(1 + swell * 0.05 * wet);
  pigment.grain -= pigment.grain * 0.75 * wet;

  const chop = mottle(x / 1.7 + swell * 0.2, y / 0.9);
  const glint = Math.max(0, 1 - Math.abs(chop) * 3.5) * smoothstep(-0.5, 0.9, swell) * 0.12 * focus.closeness;
  const soft = focus.pixel * 0.7;
  const foamWidth = 0.06 + chop * 0.06;
  const foam = (1 - smoothstep(foamWidth - soft, foamWidth + soft + 0.03, depth)) * (0.5 + swell * 0.22);
  const wash = Math.max(0, 1 - Math.abs(depth - 0.36 - swell * 0.1) / 0.06) * smoothstep(-0.2, 0.6, chop) * 0.35;
  pigment.add(FOAM, wet * Math.max(glint, foam * (0.5 + 0.5 * focus.closeness), wash * focus.closeness));
  if (depth < 0.5 * focus.closeness + focus.cell) pigment.nearEdge = true;
}
