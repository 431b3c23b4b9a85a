/** Scatters named sites over the country that can be reached from the capital. */
import { around, distance, length, type Point } from "../../../math/grid.ts";
import { below, mix, pickWeighted } from "../../../math/hash.ts";
import { WALL } from "../../../math/path.ts";
import { sequence } from "../../../math/seed.ts";
import type { BiomeDef, SiteDef } from "../content.ts";
import { cellsWhere, cellUnder, centreOf } from "../layers.ts";
import { gapTo, riversNear, roadsNear } from "../lines.ts";
import { coinName, plainNaming } from "../names.ts";
import { shoreAt } from "../sample.ts";
import type { Site, World } from "../world.ts";
import type { Going } from "./going.ts";

const SITES = 92;
const SPACING = 300;
/** A new hero has a few places to walk to. Distances are in tiles. */
const DOORSTEP = { sites: 4, within: 280, spacing: 150 };
/** Tiles of open ground round a site, which allows for the corners of a square of 12 each way. */
const ELBOW_ROOM = 18;
const FAVOUR = 7;
const TRIES_PER_SITE = 40;

type Surroundings = Pick<World, "seed" | "water" | "rivers" | "roads" | "settlements">;

/** Tiles from a point to the nearest water, road or town. Gaps beyond `within` may be overstated. */
export function clearanceAt(world: Surroundings, point: Point, within: number): number {
  const near = around(point, within);
  return Math.min(
    shoreAt(world, point.x, point.y),
    gapTo([...riversNear(world, near), ...roadsNear(world, near)], point.x, point.y),
    ...world.settlements.map((town) => distance(town, point) - town.radius),
  );
}

export function scatterSites(
  key: number,
  world: Surroundings,
  going: Going,
  biomeAt: (cell: number) => BiomeDef,
  kinds: readonly SiteDef[],
): Site[] {
  const next = sequence(key);
  const spots: Point[] = [];
  function scatter(cells: readonly number[], total: number, spacing: number): void {
    for (let tries = cells.length && total * TRIES_PER_SITE; tries > 0 && spots.length < total; tries--) {
      const centre = centreOf(cells[below(next(), cells.length)]!);
      const spot = { x: centre.x + below(next(), 13) - 6, y: centre.y + below(next(), 13) - 6 };
      if (spots.some((other) => length(other, spot) < spacing)) continue;
      if (clearanceAt(world, spot, ELBOW_ROOM) >= ELBOW_ROOM) spots.push(spot);
    }
  }
  const open = cellsWhere((cell) => going.cost[cell] !== WALL && !going.river[cell]);
  const doorstep = open.filter((cell) => length(centreOf(cell), world.settlements[0]!) <= DOORSTEP.within);
  scatter(doorstep, DOORSTEP.sites, DOORSTEP.spacing);
  scatter(open, SITES, SPACING);

  const names = new Set(world.settlements.map(({ name }) => name));
  return spots.flatMap((spot, index) => {
    const biome = biomeAt(cellUnder(spot.x, spot.y)).id;
    const hash = mix(key + 1 | 0, index);
    const kind = pickWeighted(hash, kinds, ({ weight, biomes }) => weight * (biomes.includes(biome) ? FAVOUR : 1));
    if (!kind) return [];
    const name = coinName(mix(hash, 0), kind.naming ?? plainNaming(kind.name), names);
    return [{ id: `${kind.id}_${index + 1}`, kind: kind.id, name, ...spot }];
  });
}
