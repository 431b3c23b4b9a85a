/** The light map: one pixel a tile, multiplied over the ground, for time of day, lamps, and what is out of sight. */
import type { Point, View } from "@theriapolis/core";
import { around, contains, type Rect } from "../../core/math/grid.ts";
import { lerp, smoothstep } from "../../core/math/scalar.ts";
import { maskHas, type TileMask } from "../../core/math/sight.ts";
import { DAY, HOUR } from "../../core/world/clock.ts";
import type { Building } from "../../core/world/ground/chunk.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { buildingsIn } from "./buildings.ts";

type Tint = readonly [number, number, number];

const NIGHT: Tint = [0.46, 0.52, 0.76];
const NOON: Tint = [1, 1, 1];
/** The sky's light at hours of the day, in order. */
const SKY: readonly (readonly [hour: number, tint: Tint])[] = [
  [0, NIGHT],
  [4.5, NIGHT],
  [6, [0.86, 0.76, 0.78]],
  [8, [1, 0.98, 0.94]],
  [12, NOON],
  [17, [1, 0.98, 0.92]],
  [19, [0.95, 0.8, 0.7]],
  [20.2, [0.64, 0.6, 0.78]],
  [21.5, NIGHT],
  [24, NIGHT],
];
const FLAME: Tint = [1.12, 0.94, 0.66];
const REMEMBERED: Tint = [0.7, 0.75, 0.9];
const UNSEEN: Tint = [0.58, 0.62, 0.74];
/** The party carries a little light of its own. */
const LANTERN_TILES = 7;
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

export function skyAt(clock: number): Tint {
  const hour = clock % DAY / HOUR;
  const next = SKY.findIndex(([at]) => at > hour);
  const [[from, before], [to, after]] = [SKY[next - 1]!, SKY[next]!];
  const blend = (channel: 0 | 1 | 2) => lerp(before[channel], after[channel], (hour - from) / (to - from));
  return [blend(0), blend(1), blend(2)];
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

/** How much flame lights each tile, from 0 to 1. */
function glow({ ground, hero }: Lighting, area: Rect, roofs: readonly Building[]): Float32Array {
  const lit = new Float32Array(area.width * area.height);
  const shine = (lamp: Point, radius: number, strength: number) =>
    overTiles(around(lamp, radius), area, (x, y, index) => {
      const here = strength * smoothstep(radius + 0.5, 0, Math.hypot(x - lamp.x, y - lamp.y));
      lit[index] = 1 - (1 - lit[index]!) * (1 - here);
    });
  shine(hero, LANTERN_TILES, 0.7);
  const near = around(hero, DETAIL_TILES);
  overTiles(near, near, (x, y) => {
    const radius = ground.fixtureAt(x, y)?.light;
    if (radius && !roofs.some((roof) => contains(roof, x, y))) shine({ x, y }, radius, 1);
  });
  return lit;
}

/** The light over an area of whole tiles. `strength` fades the whole of it out, from 1 to 0. */
export function lightMap(lighting: Lighting, area: Rect, strength: number): ImageData {
  const roofs = buildingsIn(lighting.ground, around(lighting.hero, DETAIL_TILES)).filter(({ id }) =>
    id !== lighting.open?.id
  );
  const known = knowledge(lighting, area, roofs);
  const sky = skyAt(lighting.clock);
  const darkness = smoothstep(0.98, 0.6, sky[1]);
  const lit = darkness > 0 ? glow(lighting, area, roofs) : undefined;
  const shades = [UNSEEN, REMEMBERED, NOON];
  const image = new ImageData(area.width, area.height);
  for (let index = 0; index < known.length; index++) {
    const shade = shades[known[index]!]!;
    const flame = lit ? lit[index]! * darkness : 0;
    for (let channel = 0; channel < 3; channel++) {
      image.data[4 * index + channel] = 255 *
        lerp(1, lerp(sky[channel]!, FLAME[channel]!, flame) * shade[channel]!, strength);
    }
    image.data[4 * index + 3] = 255;
  }
  return image;
}
