/** Which towns are joined by road or by water, and by how long a way. */
import { nearestTile, type Point } from "../../math/grid.ts";
import { explore, TAKEN } from "../../math/path.ts";
import { segmentsOf, walk } from "../continent/lines.ts";
import { type Settlement, Water, type World } from "../continent/world.ts";
import { MAP_SIZE, WORLD_TILE, worldTileAt } from "../scale.ts";
import { OUTSKIRTS } from "../town/plan.ts";
import { middleOf, SAMPLE_TILES, Way, waysOf, worldTileOf } from "./ways.ts";

/** A river this wide floats a barge. */
const NAVIGABLE_WIDTH = 4;
const BOUNDS = { x: 0, y: 0, width: MAP_SIZE, height: MAP_SIZE };

export type Network = "road" | "water";

export interface Link {
  readonly to: Settlement;
  readonly tiles: number;
  /** The middles of the world tiles passed through. */
  readonly points: readonly Point[];
}

/** 1 for each world tile that is part of a network. */
function chart(world: World, network: Network): Uint8Array {
  if (network === "road") return waysOf(world).kinds.map((way) => Number(way === Way.Road));
  const afloat = world.water.map((water) => Number(water !== Water.None));
  for (const stretch of world.rivers.flatMap(segmentsOf)) {
    if (stretch.width0 >= NAVIGABLE_WIDTH) walk(stretch, SAMPLE_TILES, (x, y) => afloat[worldTileAt(x, y)] = 1);
  }
  return afloat;
}

function trace(world: World, open: Uint8Array, from: Settlement): Link[] {
  const isOpen = ({ x, y }: Point) => x >= 0 && x < MAP_SIZE && open[y * MAP_SIZE + x] === 1;
  const landingOf = (town: Settlement) =>
    nearestTile(worldTileOf(town), Math.ceil((town.radius + OUTSKIRTS) / WORLD_TILE), isOpen);
  const start = landingOf(from);
  if (!start) return [];
  const cost = (x: number, y: number) => isOpen({ x, y }) ? 1 : TAKEN;
  const reach = explore({ bounds: BOUNDS, cost, diagonal: Math.SQRT2, cheapest: 1 }, start, MAP_SIZE * MAP_SIZE);
  return world.settlements.flatMap((to) => {
    const landing = to === from ? undefined : landingOf(to);
    const path = landing && reach.pathTo(landing);
    return path?.length ? [{ to, tiles: reach.costTo(landing!) * WORLD_TILE, points: path.map(middleOf) }] : [];
  });
}

const charts = new WeakMap<World, Partial<Record<Network, { open: Uint8Array; links: Map<string, Link[]> }>>>();

export function linksFrom(world: World, network: Network, from: Settlement): readonly Link[] {
  const known = charts.get(world) ?? {};
  charts.set(world, known);
  const { open, links } = known[network] ??= { open: chart(world, network), links: new Map() };
  if (!links.has(from.id)) links.set(from.id, trace(world, open, from));
  return links.get(from.id)!;
}
