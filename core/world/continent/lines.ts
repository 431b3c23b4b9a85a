/** Finds the stretches of river and road near a place, without reading every line. */
import type { Point, Rect } from "../../math/grid.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { WORLD_SPAN } from "../scale.ts";
import type { River, Road, World } from "./world.ts";

/** A straight piece of a river or road, in tiles. */
export interface Segment {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
  readonly width0: number;
  readonly width1: number;
  /** The index of its river or road. */
  readonly line: number;
  /** How far along that line it begins. */
  readonly along: number;
}

const BUCKET = 64;
const BUCKETS = WORLD_SPAN / BUCKET;
/** Banks and verges are painted up to this far beyond a line's own width. */
const VERGE = 3;

interface Index {
  /** Each segment is kept once, in the bucket where it begins. */
  readonly buckets: readonly (Segment[] | undefined)[];
  /** No segment's paint lies further than this from where it begins. */
  readonly reach: number;
}

const indexes = new WeakMap<readonly (River | Road)[], Index>();

/** The pieces of one river or road, in order. */
export function segmentsOf(course: River | Road, line = 0): Segment[] {
  const { points } = course;
  const segments: Segment[] = [];
  let along = 0;
  for (let i = 0; 2 * i + 3 < points.length; i++) {
    const x0 = points[2 * i]!, y0 = points[2 * i + 1]!, x1 = points[2 * i + 2]!, y1 = points[2 * i + 3]!;
    const width0 = "widths" in course ? course.widths[i]! : course.width;
    const width1 = "widths" in course ? course.widths[i + 1]! : course.width;
    const segment = { x0, y0, x1, y1, width0, width1, line, along };
    segments.push(segment);
    along += lengthOf(segment);
  }
  return segments;
}

function bucketOf(tiles: number): number {
  return clamp(Math.floor(tiles / BUCKET), 0, BUCKETS - 1);
}

function paintedRadius(segment: Segment): number {
  return Math.max(segment.width0, segment.width1) / 2 + VERGE;
}

function buildIndex(lines: readonly (River | Road)[]): Index {
  const buckets = new Array<Segment[] | undefined>(BUCKETS * BUCKETS);
  let reach = 0;
  for (const segment of lines.flatMap(segmentsOf)) {
    const { x0, y0, x1, y1 } = segment;
    (buckets[bucketOf(y0) * BUCKETS + bucketOf(x0)] ??= []).push(segment);
    reach = Math.max(reach, Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)) + paintedRadius(segment));
  }
  return { buckets, reach };
}

function near(lines: readonly (River | Road)[], { x, y, width, height }: Rect): Segment[] {
  let index = indexes.get(lines);
  if (!index) indexes.set(lines, index = buildIndex(lines));
  const { buckets, reach } = index;
  const found: Segment[] = [];
  for (let row = bucketOf(y - reach); row <= bucketOf(y + height + reach); row++) {
    for (let column = bucketOf(x - reach); column <= bucketOf(x + width + reach); column++) {
      const bucket = buckets[row * BUCKETS + column];
      if (!bucket) continue;
      for (const segment of bucket) {
        const { x0, y0, x1, y1 } = segment;
        const radius = paintedRadius(segment);
        if (Math.max(x0, x1) + radius < x || Math.min(x0, x1) - radius > x + width) continue;
        if (Math.max(y0, y1) + radius >= y && Math.min(y0, y1) - radius <= y + height) found.push(segment);
      }
    }
  }
  return found;
}

/** The pieces of river whose water or banks may touch a rectangle of tiles. */
export function riversNear(world: Pick<World, "rivers">, rect: Rect): Segment[] {
  return near(world.rivers, rect);
}

/** The pieces of road whose surface or verges may touch a rectangle of tiles. */
export function roadsNear(world: Pick<World, "roads">, rect: Rect): Segment[] {
  return near(world.roads, rect);
}

/** How far along a segment, from 0 to 1, it comes nearest to a point. */
function nearestShare({ x0, y0, x1, y1 }: Segment, x: number, y: number): number {
  const dx = x1 - x0;
  const dy = y1 - y0;
  return clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
}

/** Tiles from a point to the nearest edge of any of the segments: negative inside one, Infinity when there are none. */
export function gapTo(segments: readonly Segment[], x: number, y: number): number {
  let least = Infinity;
  for (const segment of segments) {
    const t = nearestShare(segment, x, y);
    const dx = lerp(segment.x0, segment.x1, t) - x;
    const dy = lerp(segment.y0, segment.y1, t) - y;
    least = Math.min(least, Math.sqrt(dx * dx + dy * dy) - lerp(segment.width0, segment.width1, t) / 2);
  }
  return least;
}

/** Visits points from one end of a segment to the other, at most `spacing` tiles apart. */
export function walk(segment: Segment, spacing: number, visit: (x: number, y: number) => void): void {
  const { x0, y0, x1, y1 } = segment;
  const steps = Math.ceil(lengthOf(segment) / spacing) || 1;
  for (let step = 0; step <= steps; step++) visit(lerp(x0, x1, step / steps), lerp(y0, y1, step / steps));
}

export function lengthOf({ x0, y0, x1, y1 }: Segment): number {
  return Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
}

/** The smallest rectangle that holds a segment and `margin` tiles round it. */
export function boundsOf({ x0, y0, x1, y1 }: Segment, margin: number): Rect {
  const [x, y] = [Math.min(x0, x1) - margin, Math.min(y0, y1) - margin];
  return { x, y, width: Math.abs(x1 - x0) + 2 * margin, height: Math.abs(y1 - y0) + 2 * margin };
}

/** Where the centre lines of two segments cross, if they do. */
export function crossingOf(a: Segment, b: Segment): Point | undefined {
  const ax = a.x1 - a.x0, ay = a.y1 - a.y0, bx = b.x1 - b.x0, by = b.y1 - b.y0;
  const spread = ax * by - ay * bx;
  const alongA = ((b.x0 - a.x0) * by - (b.y0 - a.y0) * bx) / spread;
  const alongB = ((b.x0 - a.x0) * ay - (b.y0 - a.y0) * ax) / spread;
  const meet = alongA >= 0 && alongA <= 1 && alongB >= 0 && alongB <= 1;
  return meet ? { x: a.x0 + ax * alongA, y: a.y0 + ay * alongA } : undefined;
}
