/** The explored floor as a map: a plan for the minimap, and signs on stairs and piles for when the camera is far off. */
import type { Point, View } from "@theriapolis/core";
import type { Rect } from "../../../core/math/grid.ts";
import { clamp, smoothstep } from "../../../core/math/scalar.ts";
import { maskHas } from "../../../core/math/sight.ts";
import { FLOOR_MAP_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { disc, type Easel } from "../overlay/easel.ts";
import { eachTile, indexIn, intersection } from "../paint/ground/area.ts";
import { CREAM, INK, LEAF, SKY } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { type Chart, Charted, type Stair } from "./chart.ts";

/** CSS pixels to a tile of the plan. */
const PLAN_ZOOMS = [2, 5] as const;
const SIGN_RADIUS = 10;

/** Out of sight, and in it. */
const INKS: Readonly<Record<number, readonly [string, string]>> = {
  [Charted.Wall]: ["#3b2e22", "#4d3c2b"],
  [Charted.Floor]: ["#9c8c6c", "#dccba0"],
  [Charted.Water]: ["#4a7488", "#6ea6b8"],
  [Charted.Obstacle]: ["#75664c", "#a08d66"],
  [Charted.Door]: ["#b0602a", "#d97a30"],
};

/** Fits all that is explored into a square `side` device pixels wide, at a whole number of them to a tile. */
export function planFraming({ explored }: Chart, side: number, ratio: number): { frame: Rect; scale: number } {
  const fitting = side / Math.max(explored.width, explored.height);
  const scale = Math.floor(clamp(fitting, PLAN_ZOOMS[0] * ratio, PLAN_ZOOMS[1] * ratio));
  const x = Math.round((explored.x + explored.width / 2) * scale - side / 2);
  const y = Math.round((explored.y + explored.height / 2) * scale - side / 2);
  return { frame: { x, y, width: side, height: side }, scale };
}

function drawSign(pen: Pen, { x, y }: Point, radius: number, { leads }: Stair): void {
  const tip = (leads === "up" ? -0.62 : 0.62) * radius;
  disc(pen, x, y, radius * 1.25, INK);
  disc(pen, x, y, radius, leads === "up" ? SKY : LEAF);
  pen.fillStyle = INK;
  pen.beginPath();
  pen.moveTo(x, y + tip);
  for (const side of [-1, 1]) pen.lineTo(x + side * 0.62 * radius, y - tip * 0.65);
  pen.fill();
}

function drawPileSign(pen: Pen, { x, y }: Point, radius: number): void {
  disc(pen, x, y, radius * 1.2, INK);
  disc(pen, x, y, radius, CREAM);
  pen.fillStyle = INK;
  fillIcon(pen, "swap-bag", x, y, radius * 1.6);
}

function pilesKnown({ delve: { floor } }: View): readonly Point[] {
  return floor?.piles ?? [];
}

export function drawPlan(pen: Pen, chart: Chart, view: View, frame: Rect, scale: number, ratio: number): void {
  pen.fillStyle = "#000";
  pen.fillRect(0, 0, frame.width, frame.height);
  eachTile(intersection(chart.explored, chart), (x, y) => {
    const ink = INKS[chart.tiles[indexIn(chart, x, y)]!]?.[Number(maskHas(chart.sight, x, y))];
    if (!ink) return;
    pen.fillStyle = ink;
    pen.fillRect(x * scale - frame.x, y * scale - frame.y, scale, scale);
  });
  const placed = ({ x, y }: Point) => ({ x: (x + 0.5) * scale - frame.x, y: (y + 0.5) * scale - frame.y });
  for (const pile of pilesKnown(view)) drawPileSign(pen, placed(pile), 4.5 * ratio);
  for (const stair of chart.stairs) drawSign(pen, placed(stair), 4.5 * ratio, stair);
}

export function drawFloorSigns(easel: Easel, { stairs }: Chart, view: View): void {
  const { pen, zoom } = easel;
  pen.globalAlpha = smoothstep(FLOOR_MAP_ZOOM + 6, FLOOR_MAP_ZOOM, zoom);
  for (const pile of pen.globalAlpha > 0 ? pilesKnown(view) : []) drawPileSign(pen, easel.middleOf(pile), SIGN_RADIUS);
  for (const stair of pen.globalAlpha > 0 ? stairs : []) {
    const at = easel.middleOf(stair);
    disc(pen, at.x, at.y, SIGN_RADIUS * 1.4, CREAM);
    drawSign(pen, at, SIGN_RADIUS, stair);
  }
  pen.globalAlpha = 1;
}
