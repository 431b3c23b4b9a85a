/** Which cells are joined by road: highways between the towns, lanes to the villages, and short cuts that make loops. */
import { findPath, type Terrain, WALL } from "../../../math/path.ts";
import { MAP_SIZE } from "../../scale.ts";
import { best, cellAt, cellsApart, cellUnder, placeOf, SIDES } from "../layers.ts";
import type { Settlement } from "../world.ts";
import type { Going } from "./going.ts";

/** A road that exists is cheaper than any new ground, so roads merge. */
const BUILT_COST = 0.7;
/** Towns of this tier and above are joined by highways. */
const HIGHWAY_TIER = 3;
/** Neighbours get a road of their own when the way round is this many times longer than the crow flies. */
const DETOUR = 2.4;
const NEIGHBOURING = { highway: 62, lane: 24 };
/** A road leaves each gate of the capital for a town within this many cells, and this cosine of straight ahead. */
const SPOKE_REACH = 40;
const SPOKE_AIM = 0.7;
/** A search first keeps within this many cells of the box round its ends. */
const SEARCH_MARGIN = 14;

export interface RoadNetwork {
  /** The cells that each road cell is joined to. */
  readonly links: Map<number, number[]>;
  readonly highways: ReadonlySet<number>;
}

export function planRoads(going: Going, settlements: readonly Settlement[]): RoadNetwork {
  const cost = going.cost.slice();
  const links = new Map<number, number[]>();
  const join = (from: number, to: number) => lay(links, cost, route(cost, from, to));
  const cellsOf = (towns: readonly Settlement[]) => towns.map(({ x, y }) => cellUnder(x, y));
  const greater = cellsOf(settlements.filter(({ tier }) => tier <= HIGHWAY_TIER));
  const all = cellsOf(settlements);

  links.set(all[0]!, []);
  for (const gate of SIDES) lay(links, cost, spoke(cost, all, gate));
  connect(links, greater, NEIGHBOURING.highway, join);
  const highways = new Set(links.keys());
  connect(links, all, NEIGHBOURING.lane, join);
  return { links, highways };
}

/** The way from the capital, out by one gate, to the nearest town that lies on that side. */
function spoke(cost: Float32Array, towns: readonly number[], gate: number): number[] {
  const square = towns[0]!;
  const outside = square + 2 * gate;
  const isAhead = (town: number) => cellsApart(town, square) - cellsApart(town, square + gate) > SPOKE_AIM;
  const town = best(towns.filter(isAhead), (town) => -cellsApart(town, square));
  if (town === undefined || cellsApart(town, square) > SPOKE_REACH || cost[outside] === WALL) return [];
  // With the gate shut behind it, the road cannot turn back through the town.
  const onward = route(cost.with(square + gate, WALL), outside, town);
  return onward.length > 0 && onward.length < DETOUR * cellsApart(town, square)
    ? [square, square + gate, ...onward]
    : [];
}

/** Joins the town nearest to those already joined, again and again, and then the neighbours that are far apart by road. */
function connect(
  links: RoadNetwork["links"],
  towns: readonly number[],
  neighbouring: number,
  join: (from: number, to: number) => void,
): void {
  const pairs = towns.flatMap((a, i) => towns.slice(0, i).map((b) => ({ a, b, apart: cellsApart(a, b) })))
    .sort((p, q) => p.apart - q.apart || p.a - q.a || p.b - q.b);
  for (let joins = 0; joins < towns.length; joins++) {
    const next = pairs.find(({ a, b }) => links.has(a) !== links.has(b));
    if (next) join(next.a, next.b);
  }
  for (const { a, b, apart } of pairs) {
    if (apart <= neighbouring && !isWithin(links, a, b, DETOUR * apart)) join(a, b);
  }
}

function route(cost: Float32Array, start: number, end: number): number[] {
  const from = placeOf(start);
  const to = placeOf(end);
  for (const margin of [SEARCH_MARGIN, MAP_SIZE]) {
    const { x, y } = placeOf(cellAt(Math.min(from.x, to.x) - margin, Math.min(from.y, to.y) - margin));
    const far = placeOf(cellAt(Math.max(from.x, to.x) + margin, Math.max(from.y, to.y) + margin));
    const terrain: Terrain = {
      bounds: { x, y, width: far.x - x + 1, height: far.y - y + 1 },
      cost: (column, row) => cost[row * MAP_SIZE + column]!,
      diagonal: Math.SQRT2,
      cheapest: BUILT_COST,
    };
    const path = findPath(terrain, from, to);
    if (path) return [start, ...path.map((step) => cellAt(step.x, step.y))];
  }
  return [];
}

/** Builds each stretch of a path that leaves the network, unless it would only shave a corner off a road that is there. */
function lay(links: RoadNetwork["links"], cost: Float32Array, path: readonly number[]): void {
  let from = 0;
  for (let to = 1; to < path.length; to++) {
    if (to < path.length - 1 && !links.has(path[to]!)) continue;
    if (!isWithin(links, path[from]!, path[to]!, 1.5 * (to - from) + 6)) {
      for (let at = from; at < to; at++) {
        for (const [a, b] of [[path[at]!, path[at + 1]!], [path[at + 1]!, path[at]!]] as const) {
          links.set(a, [...links.get(a) ?? [], b]);
          cost[a] = BUILT_COST;
        }
      }
    }
    from = to;
  }
}

/** Whether roads lead from one cell to another in at most `steps`. */
function isWithin(links: RoadNetwork["links"], from: number, to: number, steps: number): boolean {
  const reached = new Map([[from, 0]]);
  for (const [cell, taken] of reached) {
    if (taken > steps) break;
    if (cell === to) return true;
    for (const next of links.get(cell) ?? []) if (!reached.has(next)) reached.set(next, taken + 1);
  }
  return false;
}
