import { contains, type Point, type Rect } from "../../math/grid.ts";
import { below, pickOne } from "../../math/hash.ts";
import { noise } from "../../math/noise.ts";
import { explore, WALL } from "../../math/path.ts";
import { Surface } from "../tiles/chunk.ts";
import type { TownStyleDef } from "../tiles/content.ts";
import { FRONTS } from "../tiles/drawing.ts";
import { cellAt, eachTile, everyTile, type Plot, Use } from "../tiles/plot.ts";
import { townArea } from "./plan.ts";
import { fromCentre, type Works } from "./works.ts";

/** In tiles. Lanes run far enough apart for a house between them. */
const LANE_GAP = 11;
const LANE_WIDTH = 2;
const SHORTEST_LANE = 8;
const BEND = { depth: 4, length: 19 };
/** Lanes end within this share of the town's radius. */
const LANE_REACH = 0.8;
const TRIES_PER_LANE = 14;

export function isStreet(plot: Plot, cell: number): boolean {
  return plot.use[cell] === Use.Way || plot.use[cell] === Use.Square;
}

/** Makes a tile part of a way, which nothing may then block. Paving that is already there stays. */
export function pave(plot: Plot, cell: number, surface: Surface): void {
  const use = plot.use[cell];
  if (!isStreet(plot, cell)) {
    plot.surface[cell] = use === Use.Water ? Surface.Bridge : use === Use.Stream ? Surface.Ford : surface;
  }
  plot.use[cell] = Use.Way;
}

/** The tiles of street that can be walked to from the centre, nearest first. */
function streetsOf({ plot, settlement }: Works): Point[] {
  const cost = (x: number, y: number) => isStreet(plot, cellAt(plot, x, y)) ? 1 : WALL;
  return explore({ bounds: townArea(settlement), cost, diagonal: 1.4, cheapest: 1 }, settlement, Infinity).tiles();
}

/** Grows lanes out from the square, then from any street, wherever there is room. Returns every tile of street. */
export function growLanes(works: Works, { lanes }: TownStyleDef): Point[] {
  const { plot, settlement, next } = works;
  const starts = streetsOf(works);
  const firstTurn = below(next(), 4);
  for (let tries = 0, laid = 0; laid < lanes.count && tries < lanes.count * TRIES_PER_LANE; tries++) {
    const start = tries < FRONTS.length ? settlement : pickOne(next(), starts)!;
    const course = surveyLane(works, start, FRONTS[(firstTurn + tries) % 4]!);
    if (course.length <= SHORTEST_LANE) continue;
    for (const tile of course) {
      eachTile(plot, laneAt(tile), (cell) => pave(plot, cell, lanes.surface));
    }
    starts.push(...course);
    laid++;
  }
  return streetsOf(works);
}

function laneAt({ x, y }: Point): Rect {
  return { x, y, width: LANE_WIDTH, height: LANE_WIDTH };
}

/** A gently bending course from the edge of a street, until it meets another, crowds one, or leaves the town. */
function surveyLane(works: Works, start: Point, way: Point): Point[] {
  const { plot, settlement } = works;
  const key = works.next();
  const streetAt = (x: number, y: number) => contains(plot, x, y) && isStreet(plot, cellAt(plot, x, y));
  let { x, y } = start;
  while (streetAt(x + way.x, y + way.y)) [x, y] = [x + way.x, y + way.y];
  const course: Point[] = [];
  for (let step = 0, aside = 0;; step++) {
    aside += Math.sign(Math.round(BEND.depth * noise(key, step / BEND.length, 0)) - aside);
    const tile = { x: x + way.x * step + way.y * aside, y: y + way.y * step + way.x * aside };
    if (fromCentre(works, tile) > settlement.radius * LANE_REACH) return course;
    if (!everyTile(plot, laneAt(tile), (cell) => plot.use[cell] !== Use.Water)) return course.slice(0, -2);
    course.push(tile);
    if (step > 0 && streetAt(tile.x + 2 * way.x, tile.y + 2 * way.y)) {
      return [...course, { x: tile.x + way.x, y: tile.y + way.y }];
    }
    if (step !== SHORTEST_LANE) continue;
    // By here it has left even a slanting road well behind, so any street alongside is another one.
    for (let side = -LANE_GAP; side <= LANE_GAP; side++) {
      if (streetAt(tile.x + way.y * side, tile.y + way.x * side)) return [];
    }
  }
}
