/** Scatters named sites over the country that can be reached from the capital. */
import { length, type Point } from "../../../math/grid.ts";
import { below, mix, pickOne, pickWeighted } from "../../../math/hash.ts";
import { WALL } from "../../../math/path.ts";
import { sequence } from "../../../math/seed.ts";
import { clearanceAt, type Surroundings, walkableFrom } from "../access.ts";
import type { BiomeDef, SiteDef } from "../content.ts";
import { cellsWhere, cellUnder, centreOf } from "../layers.ts";
import { coinName, plainNaming } from "../names.ts";
import type { Site } from "../world.ts";
import type { Going } from "./going.ts";

const SITES = 92;
const SPACING = 300;
/** A new hero has a few places to walk to. Distances are in tiles. */
export const DOORSTEP = { sites: 4, within: 280, spacing: 150 };
/** Tiles of open ground round a site, which allows for the corners of a square of 12 each way. */
const ELBOW_ROOM = 18;
const FAVOUR = 7;
const TRIES_PER_SITE = 40;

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
      const centre = centreOf(pickOne(next(), cells)!);
      const spot = { x: centre.x + below(next(), 13) - 6, y: centre.y + below(next(), 13) - 6 };
      if (spots.some((other) => length(other, spot) < spacing)) continue;
      if (clearanceAt(world, spot, ELBOW_ROOM) >= ELBOW_ROOM) spots.push(spot);
    }
  }
  const home = world.settlements[0]!;
  const reached = walkableFrom(world, home, (cell) => going.cost[cell] !== WALL);
  const open = cellsWhere((cell) => reached[cell] === 1 && !going.river[cell]);
  const doorstep = open.filter((cell) => length(centreOf(cell), home) <= DOORSTEP.within);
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
