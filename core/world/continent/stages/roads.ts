/** Draws the road network as smooth lines between towns and junctions, and records where they cross rivers. */
import { length } from "../../../math/grid.ts";
import { noise } from "../../../math/noise.ts";
import { WALL } from "../../../math/path.ts";
import { clamp } from "../../../math/scalar.ts";
import { MAP_SIZE } from "../../scale.ts";
import { between, curveThrough, flatten, type Knot, simplify, toQuarter } from "../curves.ts";
import { cellsApart, cellUnder, centreOf } from "../layers.ts";
import { boundsOf, crossingOf, riversNear, segmentsOf } from "../lines.ts";
import { type Crossing, DEEP_RIVER_WIDTH, type River, type Road, type Settlement } from "../world.ts";
import type { Going } from "./going.ts";
import { planRoads, type RoadNetwork } from "./road_network.ts";

const HIGHWAY_WIDTH = 4;
const LANE_WIDTH = 3;
/** How many tiles a road may stray from its cell's centre, toward open cells and toward a wall. */
const PLAY = { open: 15, walled: 3 };
const WIND = { depth: 19, width: 72 };
/** Roads run dead straight for this many cells from the capital's square. */
const AVENUE = 2;

export function drawRoads(
  key: number,
  going: Going,
  settlements: readonly Settlement[],
  rivers: readonly River[],
): { roads: Road[]; crossings: Crossing[] } {
  const network = planRoads(going, settlements);
  const towns = settlements.map(({ x, y }) => cellUnder(x, y));
  const capital = settlements[0]!;
  const roads = stretchesOf(network, new Set(towns)).map((cells): Road => {
    const width = cells.every((cell) => network.highways.has(cell)) ? HIGHWAY_WIDTH : LANE_WIDTH;
    const isPinned = (i: number) =>
      i === 0 || i === cells.length - 1 || cellsApart(cells[i]!, towns[0]!) <= AVENUE ||
      cells.slice(i - 1, i + 2).some((cell) => going.river[cell]);
    const centres = cells.map((cell) => ({ ...centreOf(cell), width }));
    const guides = ease(ease(centres, isPinned), isPinned).map((guide, i) =>
      isPinned(i) ? guide : confine(wind(key, guide), cells[i]!, going)
    );
    const isInCapital = (knot: Knot) => length(knot, capital) <= capital.radius;
    return { points: flatten(simplify(curveThrough(guides), isInCapital)), width };
  });
  return { roads, crossings: findCrossings(roads, rivers) };
}

/** Cuts the network at every town and junction. */
function stretchesOf({ links }: RoadNetwork, towns: ReadonlySet<number>): number[][] {
  const isEnd = (cell: number) => towns.has(cell) || links.get(cell)!.length !== 2;
  return [...links].filter(([start]) => isEnd(start)).flatMap(([start, onward]) =>
    onward.map((second) => {
      const cells = [start, second];
      while (!isEnd(cells.at(-1)!)) cells.push(links.get(cells.at(-1)!)!.find((cell) => cell !== cells.at(-2))!);
      return cells;
    })
    // Each stretch is found from both ends; one is enough.
  ).filter((cells) => (cells[0]! - cells.at(-1)! || cells[1]! - cells.at(-2)!) < 0);
}

function ease(knots: readonly Knot[], isPinned: (i: number) => boolean): Knot[] {
  return knots.map((knot, i) => isPinned(i) ? knot : between(knot, between(knots[i - 1]!, knots[i + 1]!, 0.5), 0.5));
}

function wind(key: number, { x, y, width }: Knot): Knot {
  const shift = (axis: number) => WIND.depth * noise(key + axis | 0, x / WIND.width, y / WIND.width);
  return { x: x + shift(0), y: y + shift(1), width };
}

/** Holds a guide inside its cell, and well back from any side that has water or a wall beyond it. */
function confine({ x, y, width }: Knot, cell: number, { cost, river }: Going): Knot {
  const play = (side: number, along: number) =>
    [side - along, side, side + along].some((step) => cost[cell + step] === WALL || river[cell + step])
      ? PLAY.walled
      : PLAY.open;
  const centre = centreOf(cell);
  return {
    x: clamp(x, centre.x - play(-1, MAP_SIZE), centre.x + play(1, MAP_SIZE)),
    y: clamp(y, centre.y - play(-MAP_SIZE, 1), centre.y + play(MAP_SIZE, 1)),
    width,
  };
}

function findCrossings(roads: readonly Road[], rivers: readonly River[]): Crossing[] {
  const byCell = new Map<number, Crossing>();
  for (const road of roads.flatMap(segmentsOf)) {
    for (const river of riversNear({ rivers }, boundsOf(road, 0))) {
      const at = crossingOf(road, river);
      if (!at) continue;
      const kind = Math.max(river.width0, river.width1) >= DEEP_RIVER_WIDTH ? "bridge" : "ford";
      byCell.set(cellUnder(at.x, at.y), { x: toQuarter(at.x), y: toQuarter(at.y), kind });
    }
  }
  return [...byCell.values()];
}
