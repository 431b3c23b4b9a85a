/** Rivers and roads. From afar they are drawn wider than life; close to, at their true widths. */
import type { World } from "@theriapolis/core";
import { smoothstep } from "../../../../core/math/scalar.ts";
import { riversNear, roadsNear, type Segment } from "../../../../core/world/continent/lines.ts";
import { type Brush, GROUND_APPEARS, type Patch } from "../patch.ts";
import { tilesUnder, zoomOf } from "./atlas.ts";
import { watersOf } from "./waters.ts";

const RIVER_BANK = "rgb(32 66 78 / 0.5)";
const CASING = "rgb(238 222 178 / 0.6)";
const DASH = "#6f4526";
const DIRT = "#b59c72";
/** In CSS pixels: the most that a line reaches beyond its true width. */
const OVERHANG = 5;

/** Joined segments of one line that can be stroked as one. */
interface Run {
  readonly first: Segment;
  readonly path: Path2D;
}

function runsOf(segments: Segment[], patch: Patch, isAlike: (a: Segment, b: Segment) => boolean): Run[] {
  const { scale, left, top } = patch;
  const runs: Run[] = [];
  let last: Segment | undefined;
  for (const segment of segments.sort((a, b) => a.line - b.line || a.along - b.along)) {
    if (last?.line !== segment.line || last.x1 !== segment.x0 || last.y1 !== segment.y0 || !isAlike(last, segment)) {
      runs.push({ first: segment, path: new Path2D() });
      runs.at(-1)!.path.moveTo(segment.x0 * scale - left, segment.y0 * scale - top);
    }
    runs.at(-1)!.path.lineTo(segment.x1 * scale - left, segment.y1 * scale - top);
    last = segment;
  }
  return runs;
}

function strokeRuns(brush: Brush, runs: readonly Run[], colour: string, widthOf: (segment: Segment) => number): void {
  brush.strokeStyle = colour;
  for (const { first, path } of runs) {
    brush.lineWidth = widthOf(first);
    brush.stroke(path);
  }
}

export function strokeRivers(brush: Brush, world: World, patch: Patch): void {
  const { scale, ratio } = patch;
  const zoom = zoomOf(patch);
  const boost = ratio * Math.min(1.7, (zoom / 0.085) ** 0.35);
  const widthOf = ({ width0 }: Segment) => Math.round(4 * Math.max(width0 * scale, boost * (0.6 + 0.2 * width0))) / 4;
  const segments = riversNear(world, tilesUnder(patch, OVERHANG * ratio));
  const runs = runsOf(segments, patch, (a, b) => widthOf(a) === widthOf(b));
  brush.lineCap = "butt";
  const bank = 1.3 * ratio * smoothstep(0.1, 0.4, zoom);
  if (bank > 0.3) strokeRuns(brush, runs, RIVER_BANK, (segment) => widthOf(segment) + bank);
  brush.lineCap = "round";
  strokeRuns(brush, runs, `rgb(${watersOf(patch).shallows})`, widthOf);
}

export function strokeRoads(brush: Brush, world: World, patch: Patch): void {
  const { scale, ratio } = patch;
  const zoom = zoomOf(patch);
  const runs = runsOf(roadsNear(world, tilesUnder(patch, OVERHANG * ratio)), patch, () => true);
  const pen = ratio * Math.min(1.35, (zoom / 0.085) ** 0.2);
  const dashOf = ({ width0 }: Segment) => pen * (0.4 * width0 - 0.2);
  const widthOf = (segment: Segment) => Math.max(segment.width0 * scale, dashOf(segment) + 1.5 * pen);
  const paved = smoothstep(GROUND_APPEARS / 2, GROUND_APPEARS * 1.4, zoom);
  brush.lineCap = "butt";
  strokeRuns(brush, runs, CASING, widthOf);
  brush.globalAlpha = paved;
  if (paved > 0) strokeRuns(brush, runs, DIRT, widthOf);
  brush.globalAlpha = 1 - paved;
  brush.strokeStyle = DASH;
  brush.setLineDash([4 * pen, 2.2 * pen]);
  for (const { first, path } of runs) {
    // Dashes are counted from the start of the road, so they carry on from patch to patch.
    brush.lineDashOffset = first.along * scale;
    brush.lineWidth = dashOf(first);
    brush.stroke(path);
  }
}
