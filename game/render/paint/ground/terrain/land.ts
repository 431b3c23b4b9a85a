import { smoothstep } from "../../../../../core/math/scalar.ts";
import { rgb } from "../colour.ts";
import { bilinear } from "./field.ts";
import { mottle } from "./mottle.ts";
import type { Focus, Pigment } from "./pigment.ts";
import { Relief, reliefAt } from "./soils.ts";
import type { Terrain } from "./terrain.ts";
import { BANK_WIDTH, mixBank, mixWater } from "./water.ts";
import { Surface } from "../../../../../core/world/ground/chunk.ts";

const ROAD = rgb("#bc9f70");
/** Cart ruts run this many tiles in from the roadside. */
const RUT_INSET = 0.72;
/** A soil shows where it makes up this share of a neighbourhood: under a half, so that thin paths survive. */
const EDGE_SHARE = 0.45;
const GRAIN = 0.05;
/** Beyond this many tiles from the bank, the bed of the water cannot be seen. */
const BED_HIDDEN = 1.8;

/** Mixes the colour of the terrain at a point, in tiles. */
export function mixTerrain(pigment: Pigment, terrain: Terrain, x: number, y: number, focus: Focus): void {
  const { area, backdrop, beds } = terrain;
  const { width } = area;
  const column = Math.floor(x - 0.5);
  const row = Math.floor(y - 0.5);
  const at = (row - area.y) * width + column - area.x;
  const u = x - 0.5 - column;
  const v = y - 0.5 - row;
  const broad = mottle(x / 3.7, y / 3.7);
  const fine = focus.closeness && mottle(y / 0.83, x / 0.83) * focus.closeness;
  const water = bilinear(terrain.water, at, width, u, v) + broad * 0.13 + fine * 0.025;

  const red = bilinear(backdrop.red, at, width, u, v);
  const green = bilinear(backdrop.green, at, width, u, v);
  const blue = bilinear(backdrop.blue, at, width, u, v);
  pigment.mix(red, green, blue, 1);
  pigment.grain = GRAIN;
  pigment.nearEdge = false;

  if (water > -BED_HIDDEN) {
    let covered = 0;
    let paved = 0;
    for (const { soil, cover } of beds) {
      const own = bilinear(cover, at, width, u, v);
      if (own <= 0) continue;
      covered += own;
      // Measuring against the soils beneath, not the whole, lets each run on under water, roads and floors.
      const share = own / covered;
      const past = share - EDGE_SHARE + (broad + fine * 0.75) * soil.fray * Math.min(1, 6 * share * (1 - share));
      const softness = Math.min(0.44, soil.softness + focus.pixel * 0.4);
      const shown = smoothstep(-softness, softness, past);
      if (softness < 0.12 && Math.abs(past) < softness + focus.cell * 0.5) pigment.nearEdge = true;
      if (shown === 0) continue;
      const gain = soil.relief === Relief.None ? 1 : 1 + reliefAt(soil.relief, x, y, broad, focus.closeness);
      const { colour, biome } = soil;
      pigment.mix(
        (colour[0] + (red - colour[0]) * biome) * gain,
        (colour[1] + (green - colour[1]) * biome) * gain,
        (colour[2] + (blue - colour[2]) * biome) * gain,
        shown,
      );
      if (soil.surface === Surface.Cobble) paved = shown;
    }
    if (water < BANK_WIDTH + 0.1 && paved < 0.5) mixBank(pigment, water, fine, focus);
    const road = bilinear(terrain.road, at, width, u, v);
    if (road < 1) mixRoad(pigment, road, broad, fine, 1 - paved, focus);

    // Blotches that would enliven grass look like dirt on snow.
    const blotching = 1.15 - pigment.blue / 255;
    pigment.brighten(bilinear(backdrop.light, at, width, u, v) + (broad * 0.075 + fine * 0.05) * blotching);
    pigment.red *= 1 + broad * 0.03 * blotching;
    pigment.grain *= blotching * 1.2;
  }
  if (water < focus.cell + focus.pixel) mixWater(pigment, terrain, x, y, -water, focus);
}

function mixRoad(pigment: Pigment, distance: number, broad: number, fine: number, share: number, focus: Focus): void {
  const verge = distance + broad * 0.12 + fine * 0.11;
  const softness = 0.05 + focus.pixel * 0.6;
  const bare = 1 - smoothstep(-softness, softness, verge);
  const trodden = (1 - smoothstep(0, 0.5, verge)) * 0.2;
  const rut = Math.max(0, 1 - Math.abs(distance + RUT_INSET + broad * 0.05) * 6) * (0.06 + broad * 0.04);
  const sunken = smoothstep(-0.3, 0, verge) * 0.1;
  const gain = 1 - (rut + sunken) * focus.closeness;
  pigment.mix(ROAD[0] * gain, ROAD[1] * gain, ROAD[2] * gain, Math.max(bare, trodden) * share);
  if (Math.abs(verge) < softness + focus.cell * 0.6) pigment.nearEdge = true;
}
