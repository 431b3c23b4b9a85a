import type { Point, View } from "@theriapolis/core";
import type { Rect } from "../../core/math/grid.ts";
import { WORLD_SPAN } from "../../core/world/scale.ts";
import { type Camera, GROUND_ZOOM } from "./camera.ts";
import { disc } from "./overlay/easel.ts";
import { BLOOD, CREAM, GOLD, INK } from "./palette.ts";
import { compose, type Pen, rungScale, tilesIn } from "./patches/compose.ts";
import { type PatchCache, squaresOver, type Wish } from "./patches/patch_cache.ts";
import type { Chart } from "./underground/chart.ts";
import { drawPlan, planFraming } from "./underground/floor_plan.ts";

/** In CSS pixels. */
const MINIMAP_SIZE = 168;
const NEAR_ZOOM = 1.75;
/** The furthest zoom at which the ground is painted. */
const PAINTED_ZOOM = 2.5;

/** The neighbourhood while the camera is on the ground, and the continent while it is on the map. */
function framing(camera: Camera, hero: Point): { frame: Rect; scale: number } {
  const side = Math.round(MINIMAP_SIZE * camera.ratio);
  if (camera.zoom < GROUND_ZOOM) return { frame: { x: 0, y: 0, width: side, height: side }, scale: side / WORLD_SPAN };
  const scale = NEAR_ZOOM * camera.ratio;
  const [x, y] = [Math.round(hero.x * scale - side / 2), Math.round(hero.y * scale - side / 2)];
  return { frame: { x, y, width: side, height: side }, scale };
}

export function minimapWishes(camera: Camera, hero: Point): Wish[] {
  const { frame, scale } = framing(camera, hero);
  const { ratio, zoom } = camera;
  if (zoom < GROUND_ZOOM || camera.floor) return [];
  return squaresOver(tilesIn(frame, scale), rungScale(PAINTED_ZOOM * ratio, ratio), ratio);
}

/** About as large to the eye as a disc of that radius. */
function triangle(pen: Pen, x: number, y: number, radius: number, fill: string): void {
  pen.beginPath();
  for (const [dx, dy] of [[0, -1.5], [1.3, 0.75], [-1.3, 0.75]] as const) pen.lineTo(x + dx * radius, y + dy * radius);
  pen.fillStyle = fill;
  pen.fill();
}

/** Given a chart, it shows only that. */
export function drawMinimap(pen: Pen, cache: PatchCache, camera: Camera, view: View, chart?: Chart): void {
  const { hero, creatures } = view;
  const { ratio } = camera;
  const { frame, scale } = chart
    ? planFraming(chart, Math.round(MINIMAP_SIZE * ratio), ratio)
    : framing(camera, hero.at);
  if (pen.canvas.width !== frame.width) Object.assign(pen.canvas, { width: frame.width, height: frame.height });
  if (chart) drawPlan(pen, chart, view, frame, scale, ratio);
  else compose(pen, cache, frame, scale, Infinity);
  const shown = tilesIn(camera.frame, camera.scale);
  Object.assign(pen, { strokeStyle: `${CREAM}${chart ? "44" : "aa"}`, lineWidth: ratio });
  pen.strokeRect(shown.x * scale - frame.x, shown.y * scale - frame.y, shown.width * scale, shown.height * scale);
  for (const { at, side } of [...creatures.filter(({ side }) => side === "hostile"), hero]) {
    const [x, y] = [(at.x + 0.5) * scale - frame.x, (at.y + 0.5) * scale - frame.y];
    const mark = side === "party" ? disc : triangle;
    mark(pen, x, y, 4.2 * ratio, INK);
    mark(pen, x, y, 3 * ratio, side === "party" ? GOLD : BLOOD);
  }
}
