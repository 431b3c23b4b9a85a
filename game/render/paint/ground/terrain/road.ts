import { smoothstep } from "../../../../../core/math/scalar.ts";
import { rgb } from "../colour.ts";
import type { Focus, Pigment } from "./pigment.ts";
import type { Spot } from "./spot.ts";

const ROAD = rgb("#b59c72");
/** Cart ruts run this many tiles in from the roadside. */
const RUT_INSET = 0.72;

/** Wears `share` of a road into a point `distance` tiles outside its edge. */
export function mixRoad(
  pigment: Pigment,
  distance: number,
  share: number,
  { broad, fine }: Spot,
  focus: Focus,
): void {
  const verge = distance + broad * 0.26 + fine * 0.12;
  const softness = 0.05 + focus.pixel * 0.6;
  const bare = 1 - smoothstep(-softness, softness, verge);
  const trodden = (1 - smoothstep(0, 0.5, verge)) * 0.2;
  const rut = Math.max(0, 1 - Math.abs(distance + RUT_INSET + broad * 0.05) * 6) * (0.07 + broad * 0.08 + fine * 0.04);
  const sunken = smoothstep(-0.3, 0, verge) * 0.1;
  const gain = 1 - (rut + sunken) * focus.closeness + fine * 0.025;
  pigment.mix(ROAD[0] * gain, ROAD[1] * gain, ROAD[2] * gain, Math.max(bare, trodden) * share);
  if (Math.abs(verge) < softness + focus.cell * 0.6) pigment.nearEdge = true;
}
