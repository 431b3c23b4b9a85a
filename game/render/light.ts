/** The light map: one pixel a tile, multiplied over the ground, for the sky, lamps, and what is out of sight. */
import type { Point, View } from "@theriapolis/core";
import { around, contains, type Rect } from "../../core/math/grid.ts";
import { lerp, smoothstep } from "../../core/math/scalar.ts";
import { maskHas, type TileMask } from "../../core/math/sight.ts";
import type { Building } from "../../core/world/tiles/chunk.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { overGlows } from "../../core/world/sky/lamplight.ts";
import { isUnderground } from "../../core/world/underground.ts";
import { buildingsIn } from "./buildings.ts";
import { blend, skyAt, sunAt, times, type Tint, tintOf, WHITE } from "./sky_colour.ts";

const FLAME: Tint = [1.12, 0.94, 0.66];
/** What multiplies the light on a tile that has never been seen, is remembered, and is in sight. */
const SURFACE_SHADES: readonly Tint[] = [[0.58, 0.62, 0.74], [0.7, 0.75, 0.9], WHITE];
const UNDERGROUND_SHADES: readonly Tint[] = [[0, 0, 0], [0.72, 0.76, 0.84], WHITE];
/** All the light that there is underground, away from any flame. */
const GLOOM: Tint = [0.5, 0.52, 0.62];
/** How much of its colour a light gives at most: the party's own, a lamp, and a lamp underground that is out of sight. */
const CARRIED = 0.65;
const LAMP = 0.85;
const RECALLED = 0.3;
/** A lamp with a colour of its own gives light that is this much paler. */
const PALER = 0.3;
/** Lamps and roofs are looked for this far from the hero. */
const DETAIL_TILES = 36;

export interface Lighting {
  readonly ground: Ground;
  readonly clock: number;
  readonly sky: View["sky"];
  readonly hero: Point;
  readonly sight: TileMask;
  readonly remembered: (area: Rect) => TileMask;
  /** The building whose roof is off. */
  readonly open?: Building;
}

const lampTints = new Map<string, Tint>();

function lampTint(colour: string | undefined): Tint {
  if (!colour) return FLAME;
  if (!lampTints.has(colour)) {
    const tint = tintOf(colour);
    const most = Math.max(...tint, 0.01);
    lampTints.set(colour, blend(times(tint, [1.1 / most, 1.1 / most, 1.1 / most]), WHITE, PALER));
  }
  return lampTints.get(colour)!;
}

function overTiles(rect: Rect, within: Rect, visit: (x: number, y: number, index: number) => void): void {
  const right = Math.min(rect.x + rect.width, within.x + within.width);
  const bottom = Math.min(rect.y + rect.height, within.y + within.height);
  for (let y = Math.max(rect.y, within.y); y < bottom; y++) {
    for (let x = Math.max(rect.x, within.x); x < right; x++) visit(x, y, (y - within.y) * within.width + x - within.x);
  }
}

/** For each tile: 0 never seen, 1 remembered, 2 in sight. A roof is as well known as the best known of its walls. */
function knowledge({ sight, remembered, hero, open }: Lighting, area: Rect, roofs: readonly Building[]): Uint8Array {
  const known = remembered(area).flags;
  overTiles(sight, area, (x, y, index) => {
    if (maskHas(sight, x, y)) known[index] = 2;
  });
  // Walls in line with the eye hide one another, so a room's own walls are lit along with its floor.
  for (const building of open && contains(open, hero.x, hero.y) ? [...roofs, open] : roofs) {
    let best = 0;
    overTiles(building, area, (_x, _y, index) => best = Math.max(best, known[index]!));
    overTiles(building, area, (x, y, index) => {
      const inner = x > building.x && y > building.y && x < building.x + building.width - 1 &&
        y < building.y + building.height - 1;
      if (building !== open || !inner) known[index] = best;
    });
  }
  return known;
}

/** The colour of the light on each tile, before what is out of sight is shaded. */
function lightOn(lighting: Lighting, area: Rect, known: Uint8Array, roofs: readonly Building[]): Tint[] {
  const { ground, hero, clock, sky, open } = lighting;
  const isBelow = isUnderground(hero);
  const light = new Array<Tint>(known.length).fill(isBelow ? GLOOM : skyAt(clock, sky));
  const sun = sunAt(clock);
  if (open && !isBelow) overTiles(open, area, (_x, _y, index) => light[index] = sun);
  const darkness = isBelow ? 1 : smoothstep(0.98, 0.6, sun[1]);
  if (darkness === 0) return light;

  overTiles(around(hero, sky.sight), area, (x, y, index) => {
    const share = CARRIED * smoothstep(sky.sight + 1.5, 0, Math.hypot(x - hero.x, y - hero.y));
    if (known[index] === 2) light[index] = blend(light[index]!, FLAME, share * darkness);
  });
  overGlows(ground, around(hero, DETAIL_TILES), (x, y, { strength, lamp }) => {
    if (!contains(area, x, y) || roofs.some((roof) => contains(roof, x, y))) return;
    const index = (y - area.y) * area.width + x - area.x;
    const share = smoothstep(-0.15, 0.9, strength) * (isBelow && known[index] !== 2 ? RECALLED : darkness * LAMP);
    light[index] = blend(light[index]!, lampTint(lamp.colour), share);
  });
  return light;
}

/** The light over an area of whole tiles. `strength` fades the whole of it out, from 1 to 0. */
export function lightMap(lighting: Lighting, area: Rect, strength: number): ImageData {
  const { ground, hero, open } = lighting;
  const roofs = buildingsIn(ground, around(hero, DETAIL_TILES)).filter(({ id }) => id !== open?.id);
  const known = knowledge(lighting, area, roofs);
  const light = lightOn(lighting, area, known, roofs);
  const shades = isUnderground(hero) ? UNDERGROUND_SHADES : SURFACE_SHADES;
  const image = new ImageData(area.width, area.height);
  const { data } = image;
  for (let index = 0; index < known.length; index++) {
    const shade = shades[known[index]!]!;
    const tint = light[index]!;
    for (let channel = 0; channel < 3; channel++) {
      data[4 * index + channel] = 255 * lerp(1, tint[channel]! * shade[channel]!, strength);
    }
    data[4 * index + 3] = 255;
  }
  return image;
}
