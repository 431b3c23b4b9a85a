import { STEPS } from "../../../../../core/math/grid.ts";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import { eachTile, indexIn, tilesRound } from "../area.ts";
import { css, DARK_WOOD, type Rgb, rgb, shade, sunlight } from "../colour.ts";
import { dome } from "../shapes.ts";
import type { Sheet } from "../sheet.ts";
import type { Survey } from "../survey.ts";
import { type Bond, layCourses } from "./courses.ts";

const FLOORS: Partial<Record<Surface, { readonly colour: Rgb; readonly bond: Bond }>> = {
  [Surface.Floorboards]: {
    colour: rgb("#b88c58"),
    bond: { course: 1 / 3, length: 2.3, wander: 0.5, variety: 0.1, shadow: 0.36, lap: 0.028, joint: 0.03 },
  },
  [Surface.Dock]: {
    colour: rgb("#a08560"),
    bond: { course: 0.3, length: 3.1, wander: 0.5, variety: 0.15, shadow: 0.36, lap: 0.04, joint: 0.035 },
  },
};

/** Patterns are measured from the corner of a block this many tiles wide, since a canvas is imprecise far from 0. */
const BLOCK = 512;
const BEAM = 0.16;

/** Paints floorboards and docks, except where `isHidden`. */
export function paintFloors(sheet: Sheet, survey: Survey, isHidden: (x: number, y: number) => boolean): void {
  const { scale } = sheet.patch;
  const area = tilesRound(sheet.view, 1);
  const surfaceAt = (x: number, y: number): Surface => survey.surface[indexIn(survey, x, y)] ?? Surface.DeepWater;
  const docks: [number, number][] = [];
  eachTile(area, (x, y) => void (surfaceAt(x, y) === Surface.Dock && docks.push([x, y])));

  for (const [x, y] of docks) {
    const pen = sheet.pen(x, y);
    pen.fillStyle = shade(0.14);
    for (const fall of [0.22, 0.32, 0.42]) {
      const { left, top, width, height } = snapped(sheet, x + fall * 0.8, y + fall, 1);
      pen.resetTransform();
      pen.fillRect(left, top, width, height);
    }
  }

  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x, run = 1; x < area.x + area.width; x += run, run = 1) {
      const surface = surfaceAt(x, y);
      const floor = FLOORS[surface];
      if (!floor || isHidden(x, y)) continue;
      const continues = (next: number): boolean =>
        next < area.x + area.width && next % BLOCK !== 0 && surfaceAt(next, y) === surface && !isHidden(next, y);
      while (continues(x + run)) run++;

      const [blockX, blockY] = [x - x % BLOCK, y - y % BLOCK];
      const { left, top, width, height } = snapped(sheet, x, y, run);
      const pen = sheet.pen(blockX, blockY);
      const strip = {
        x: (left - sheet.column(blockX)) / scale,
        y: (top - sheet.row(blockY)) / scale,
        width: width / scale,
        height: height / scale,
      };
      pen.fillStyle = css(floor.colour);
      pen.fillRect(strip.x, strip.y, strip.width, strip.height);
      layCourses(pen, strip, floor.bond, surface, scale);
    }
  }

  for (const [x, y] of docks) edgeDock(sheet, x, y, surfaceAt);
}

/** A run of tiles in whole pixels, so that no hairline shows between it and the next. */
function snapped(sheet: Sheet, x: number, y: number, run: number): Record<"left" | "top" | "width" | "height", number> {
  const [left, top] = [sheet.column(x), sheet.row(y)];
  return { left, top, width: sheet.column(x + run) - left, height: sheet.row(y + 1) - top };
}

/** Lays a beam, and now and then a pile, along each side that meets water. */
function edgeDock(sheet: Sheet, x: number, y: number, surfaceAt: (x: number, y: number) => Surface): void {
  const { width, height } = snapped(sheet, x, y, 1);
  const [east, south] = [width / sheet.patch.scale, height / sheet.patch.scale];
  for (const step of STEPS.slice(0, 4)) {
    if (surfaceAt(x + step.x, y + step.y) > Surface.ShallowWater) continue;
    const pen = sheet.pen(x, y);
    const [left, top] = [step.x > 0 ? east - BEAM : 0, step.y > 0 ? south - BEAM : 0];
    const [across, down] = step.x ? [BEAM, south] : [east, BEAM];
    pen.fillStyle = css(DARK_WOOD, 0.08);
    pen.fillRect(left, top, across, down);
    pen.fillStyle = sunlight(0.22);
    pen.fillRect(left, top, step.x ? 0.04 : across, step.x ? down : 0.04);
    if (sheet.zoom > 8 && (x + y) % 2 === 0) dome(pen, left + across / 2, top + down / 2, 0.14, DARK_WOOD);
  }
}
