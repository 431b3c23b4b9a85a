/** What the player is about to do: where they can move, and the way they would go. */
import type { Point } from "@theriapolis/core";
import type { Body } from "../../../core/math/grid.ts";
import { fillIcon } from "../icons.ts";
import { BLOOD, CREAM, GOLD, INK } from "../palette.ts";
import { textScale } from "../viewing.ts";
import { disc, type Easel, plate, ring } from "./easel.ts";
import { type Wash, washTiles } from "./tiles.ts";

export interface Plans {
  /** Tiles that the active member can move to. */
  readonly reach?: readonly Point[];
  /** A walk on the ground, starting from where the walker stands. */
  readonly path?: readonly Body[];
  /** Where on that walk an opportunity attack would come. */
  readonly perils?: readonly Body[];
  /** The tiles that a power would cover, and its chance against each creature there. */
  readonly area?: readonly Point[];
  readonly odds?: readonly (Body & { readonly text: string; readonly friendly: boolean })[];
  /** Scenery that the choice in hand works on. */
  readonly spots?: readonly Point[];
  /** A way across the map, and whether it is being travelled or only considered. */
  readonly route?: { readonly points: readonly Point[]; readonly taken: boolean };
  /** A foe under the pointer, or a thing to act on. */
  readonly target?: Body & { readonly hostile: boolean };
}

const REACH: Wash = { fill: "#9cc3ff26", grid: "#e2ecff30", border: "#d5e3ffcc" };
const AREA: Wash = { fill: "#ff9a4a55", grid: "#ffe2c040", border: "#ffd9a8", pattern: "hatched" };
const SPOTS: Wash = { fill: "#e8c06a44", border: GOLD, pattern: "dashed" };

function trace({ pen }: Easel, points: readonly Point[], colour: string, width: number, dashes: number[]): void {
  pen.beginPath();
  // From the far end, so that the dashes stand still as the near end is walked away.
  for (const { x, y } of points.toReversed()) pen.lineTo(x, y);
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

function drawPath(easel: Easel, path: readonly Body[]): void {
  const points = path.map((tile) => easel.middleOf(tile, tile.span));
  const end = points.at(-1)!;
  const dot = Math.max(2, easel.zoom / 9);
  trace(easel, points, "#0006", dot + 2, [0, 2.4 * dot]);
  trace(easel, points, "#fff", dot, [0, 2.4 * dot]);
  ring(easel.pen, end.x, end.y, easel.zoom * 0.36, "#fff", 2);
}

function drawRoute(easel: Easel, { points: tiles, taken }: NonNullable<Plans["route"]>): void {
  const points = tiles.map((tile) => easel.middleOf(tile));
  const end = points.at(-1)!;
  trace(easel, points, `${INK}bb`, 5.5, []);
  trace(easel, points, taken ? GOLD : CREAM, 2.8, taken ? [] : [6, 6]);
  disc(easel.pen, end.x, end.y, 6, INK);
  disc(easel.pen, end.x, end.y, 4, taken ? GOLD : CREAM);
}

function drawTarget(easel: Easel, target: NonNullable<Plans["target"]>): void {
  const { pen } = easel;
  const { x, y } = easel.middleOf(target, target.span);
  const half = easel.zoom * ((target.span ?? 1) / 2 + 0.08);
  pen.beginPath();
  for (const [dx, dy] of [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const) {
    pen.moveTo(x + dx * half, y + dy * half * 0.5);
    pen.lineTo(x + dx * half, y + dy * half);
    pen.lineTo(x + dx * half * 0.5, y + dy * half);
  }
  Object.assign(pen, { strokeStyle: target.hostile ? BLOOD : INK, lineWidth: 4.5, lineCap: "round" });
  pen.stroke();
  Object.assign(pen, { strokeStyle: CREAM, lineWidth: 2 });
  pen.stroke();
}

/** What lies under the tokens. */
export function drawPlans(easel: Easel, { reach, spots, area, path, route }: Plans): void {
  if (reach && reach.length > 1) washTiles(easel, reach, REACH);
  if (spots) washTiles(easel, spots, SPOTS);
  if (area) washTiles(easel, area, AREA);
  if (path && path.length > 1) drawPath(easel, path);
  if (route) drawRoute(easel, route);
}

/** What lies over them. */
export function drawMarks(easel: Easel, { target, perils = [], odds = [] }: Plans): void {
  const { pen, zoom } = easel;
  if (target) drawTarget(easel, target);
  for (const peril of perils) {
    const { x, y } = easel.at({ x: peril.x + 0.1, y: peril.y + 0.1 });
    disc(pen, x, y, 12, CREAM);
    disc(pen, x, y, 10.5, BLOOD);
    pen.fillStyle = CREAM;
    fillIcon(pen, "crossed-swords", x, y, 15);
  }
  for (const { text, friendly, ...body } of odds) {
    const { x, y } = easel.middleOf(body, body.span);
    plate(
      pen,
      friendly ? `Ally ${text}` : text,
      { x, y: y - zoom / 5 },
      14 * textScale.peek(),
      friendly ? GOLD : CREAM,
    );
  }
}
