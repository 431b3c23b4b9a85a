import { smoothstep } from "../../../../../core/math/scalar.ts";
import { mixMassif, snowCover } from "./massif.ts";
import type { Focus, Pigment } from "./pigment.ts";
import { mixRoad } from "./road.ts";
import { isPaved, Relief, reliefAt } from "./soils.ts";
import type { Spot } from "./spot.ts";
import type { Bed, Terrain } from "./terrain.ts";
import { BANK_WIDTH, mixBank, mixWater } from "./water.ts";

/** A soil shows where it makes up this share of a neighbourhood: under a half, so that thin paths survive. */
const EDGE_SHARE = 0.45;
const GRAIN = 0.06;
/** A massif begins where crags make up this share of a neighbourhood, which is hidden under the rocks of its rim. */
const UNDER_RIM = 0.72;

/** Mixes the colour of the terrain at a spot. */
export function mixTerrain(pigment: Pigment, terrain: Terrain, spot: Spot, focus: Focus): void {
  const { backdrop } = terrain;
  pigment.red = spot.read(backdrop.red);
  pigment.green = spot.read(backdrop.green);
  pigment.blue = spot.read(backdrop.blue);
  pigment.grain = GRAIN;
  pigment.nearEdge = false;

  for (const { stone, cover } of terrain.massifs) {
    if (spot.read(cover) < UNDER_RIM) continue;
    mixMassif(pigment, stone, spot, snowCover(pigment.blue), focus);
    return pigment.brighten((1 + spot.read(backdrop.light)) / 2 - 0.04);
  }

  const water = spot.read(terrain.water) + spot.broad * 0.18 + spot.fine * 0.04;
  const bedShows = water > -1 || spot.read(terrain.deep) < 0.999;
  if (bedShows) {
    const paved = mixSoils(pigment, terrain.beds, spot, focus, 0, terrain.roadway);
    if (water < BANK_WIDTH + 0.1 && paved < 1) mixBank(pigment, water, 1 - paved, spot, focus);
    const road = spot.read(terrain.road);
    if (road < 1) mixRoad(pigment, road, 1 - paved, spot, focus);
    weather(pigment, spot.read(backdrop.light), spot);
  }
  if (water < focus.cell + focus.pixel) mixWater(pigment, terrain, -water, spot, focus);
}

/** Lays each soil over the pigment, and returns how much of the spot is paved. `floor` is the share that lies under all. */
export function mixSoils(
  pigment: Pigment,
  beds: readonly Bed[],
  spot: Spot,
  focus: Focus,
  floor: number,
  roadway?: Float32Array,
): number {
  const { red, green, blue } = pigment;
  let covered = floor;
  let paved = 0;
  for (const { soil, cover } of beds) {
    const own = spot.read(cover);
    if (own <= 0) continue;
    covered += own;
    // Measuring against the soils beneath, not the whole, lets each run on under water, roads and floors.
    // Paving is the exception: it lies on top of roads, so it must stop where they begin.
    const share = own / (roadway && isPaved(soil.surface) ? covered + spot.read(roadway) : covered);
    const fray = (spot.broad + spot.fine * 0.75) * soil.fray * Math.min(1, 6 * share * (1 - share));
    const past = share + fray - EDGE_SHARE;
    const softness = Math.min(0.44, soil.softness + focus.pixel * 0.4);
    const shown = smoothstep(-softness, softness, past);
    if (softness < 0.12 && Math.abs(past) < softness + focus.cell * 0.5) pigment.nearEdge = true;
    if (shown === 0) continue;
    const gain = soil.relief === Relief.None ? 1 : 1 + reliefAt(soil.relief, spot, focus.closeness);
    const { colour, biome } = soil;
    pigment.mix(
      (colour[0] + (red - colour[0]) * biome) * gain,
      (colour[1] + (green - colour[1]) * biome) * gain,
      // Shade is lit by the sky, so it keeps more of its blue.
      (colour[2] + (blue - colour[2]) * biome) * (gain * 0.75 + 0.25),
      shown,
    );
    if (isPaved(soil.surface)) paved += (1 - paved) * shown;
  }
  return paved;
}

/** Lights and blotches the land. Growth yellows where it is bright, and bare ground reddens where it is dark. */
function weather(pigment: Pigment, light: number, { broad, fine }: Spot): void {
  // Blotches and hillsides that enliven grass would look like dirt on snow.
  const strength = 1.15 - pigment.blue / 255;
  pigment.brighten(1 + (light - 1) * Math.min(1, strength * 1.5) + (broad * 0.1 + fine * 0.065) * strength);
  pigment.grain *= strength;
  const greenness = pigment.green - pigment.red;
  if (greenness > 0) pigment.red += greenness * (0.06 + broad * 0.14);
  else pigment.blue -= greenness * broad * 0.16;
}
