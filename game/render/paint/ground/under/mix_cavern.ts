/** The colour of the underground at a spot: soil over any laid floor, then water, chasms, shade and walls. */
import { smoothstep } from "../../../../../core/math/scalar.ts";
import { indexIn } from "../area.ts";
import { rgb } from "../colour.ts";
import { sample } from "../terrain/field.ts";
import { mixSoils } from "../terrain/land.ts";
import { mottle } from "../terrain/mottle.ts";
import type { Focus, Pigment } from "../terrain/pigment.ts";
import type { Spot } from "../terrain/spot.ts";
import type { Cavern, Mass } from "./cavern.ts";

const GRAIN = 0.07;
/** In tiles. */
const INK = 0.03;
const SHALLOWS = rgb("#2f8f96");
const DEEPS = rgb("#123c58");
const GLINT = rgb("#d2f4ee");
const PIT_SIDE = rgb("#4a4650");
const ABYSS = rgb("#04050a");
/** Under a half, so that lone tiles survive. */
const EDGE_SHARE = 0.43;
/** How far a wall's shadow falls, in tiles. */
const FALL = { x: 0.26, y: 0.32 };

/** About how many tiles a spot is inside the ragged edge of a field: less than 0 outside. */
export function depthIn(share: number, { broad, fine }: Pick<Spot, "broad" | "fine">): number {
  return share - EDGE_SHARE + (broad * 0.13 + fine * 0.1) * Math.min(1, 6 * share * (1 - share));
}

export function mixCavern(pigment: Pigment, cavern: Cavern, spot: Spot, focus: Focus): void {
  pigment.clear();
  pigment.grain = GRAIN;
  const open = spot.read(cavern.open);
  if (open > 0) {
    if (!mixDeck(pigment, cavern, spot)) mixSoils(pigment, cavern.beds, spot, focus, spot.read(cavern.laid));
    pigment.brighten(1 + spot.broad * 0.12 + spot.fine * 0.06);
    const water = spot.read(cavern.water);
    if (water > 0) mixPool(pigment, depthIn(water / open, spot), spot.read(cavern.deep), spot, focus);
    const chasm = spot.read(cavern.chasm);
    if (chasm > 0) mixChasm(pigment, cavern, chasm, spot, focus);
    const fallen = sample(cavern.walls, cavern.area, spot.x - FALL.x, spot.y - FALL.y);
    pigment.brighten(1 - 0.4 * smoothstep(0, 0.6, spot.read(cavern.walls)) - 0.26 * smoothstep(0.15, 0.65, fallen));
  }
  for (const mass of cavern.masses) mixMass(pigment, mass, spot, focus);
}

/** Inks the edge of what is laid on the soil, and returns whether the spot is on it. */
function mixDeck(pigment: Pigment, { decked, area }: Cavern, spot: Spot): boolean {
  const share = spot.read(decked);
  if (share === 0) return false;
  pigment.nearEdge = share < 0.99;
  const isOn = (x: number, y: number): boolean => decked[indexIn(area, Math.floor(x), Math.floor(y))] === 1;
  if (!isOn(spot.x, spot.y)) return false;
  const isInner = isOn(spot.x - INK, spot.y - INK) && isOn(spot.x + 2 * INK, spot.y + 2 * INK);
  pigment.brighten(isInner ? 0.85 : 0.4);
  return true;
}

function mixPool(pigment: Pigment, depth: number, deep: number, { x, y, broad }: Spot, focus: Focus): void {
  if (Math.abs(depth) < 0.06 + focus.cell) pigment.nearEdge = true;
  pigment.brighten(1 - 0.25 * smoothstep(-0.2, 0, depth));
  const wet = smoothstep(-focus.pixel / 2, focus.pixel / 2, depth);
  if (wet === 0) return;
  pigment.add(SHALLOWS, wet * (0.42 + 0.26 * smoothstep(0, 0.5, depth)));
  pigment.add(DEEPS, wet * 0.92 * smoothstep(0.15, 0.7, deep));
  const ripple = Math.max(0, 1 - Math.abs(mottle(x / 1.5 + broad * 0.2, y / 1.1)) * 4.5) * 0.15;
  const lip = (1 - smoothstep(0.01, 0.05 + focus.pixel, depth)) * 0.45;
  pigment.add(GLINT, wet * Math.max(ripple * (1 - deep / 2), lip) * focus.closeness);
}

/** The far side of a pit shows below its northern lip. */
function mixChasm(pigment: Pigment, { chasm, area }: Cavern, share: number, spot: Spot, focus: Focus): void {
  const depth = depthIn(share, spot);
  if (Math.abs(depth) < 0.06 + focus.cell) pigment.nearEdge = true;
  pigment.brighten(1 + 0.4 * smoothstep(-0.09, -0.02, depth));
  const inside = smoothstep(-focus.pixel / 2, focus.pixel / 2, depth);
  const down = Math.min(depth * 2.2, sample(chasm, area, spot.x, spot.y - 0.35));
  pigment.add(PIT_SIDE, inside);
  pigment.add(ABYSS, inside * (0.2 + 0.8 * smoothstep(-0.1, 0.75, down + mottle(spot.x * 4, spot.y / 2) * 0.2)));
}

function mixMass(pigment: Pigment, { filled, colour }: Mass, spot: Spot, focus: Focus): void {
  const share = spot.read(filled);
  if (share === 0) return;
  const depth = depthIn(share, spot);
  if (Math.abs(depth) < focus.cell * 1.2) pigment.nearEdge = true;
  const gain = 0.42 + 0.22 * smoothstep(0, 0.25, depth) + spot.fine * 0.06;
  pigment.mix(colour[0] * gain, colour[1] * gain, colour[2] * gain, smoothstep(-focus.pixel, focus.pixel, depth));
}
