/** What the player is about to do: where they can move, and the way they would go. */
import type { Body, Point } from "../../../core/math/grid.ts";
import { BLOOD, CREAM, GOLD, INK } from "../palette.ts";
import { disc, type Easel, ring } from "./easel.ts";

export interface Plans {
  /** Tiles that the active member can move to. */
  readonly reach?: readonly Point[];
  /** A walk on the ground, starting from where the walker stands. */
  readonly path?: readonly Body[];
  /** A way across the map, and whether it is being travelled or only considered. */
  readonly route?: { readonly points: readonly Point[]; readonly taken: boolean };
  /** A foe under the pointer, or a thing to act on. */
  readonly target?: Body & { readonly hostile: boolean };
}

function drawReach(easel: Easel, tiles: readonly Point[]): void {
  const { pen, zoom } = easel;
  const within = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  const [floor, grid, border] = [new Path2D(), new Path2D(), new Path2D()];
  for (const tile of tiles) {
    const { x, y } = easel.at(tile);
    floor.rect(x, y, zoom, zoom);
    for (const [dx, dy] of [[0, -1], [-1, 0], [0, 1], [1, 0]] as const) {
      const inner = within.has(`${tile.x + dx},${tile.y + dy}`);
      if (inner && dx + dy > 0) continue;
      const edge = inner ? grid : border;
      edge.moveTo(x + Math.max(0, dx) * zoom, y + Math.max(0, dy) * zoom);
      edge.lineTo(x + (dx < 0 ? 0 : zoom), y + (dy < 0 ? 0 : zoom));
    }
  }
  pen.fillStyle = "#9cc3ff26";
  pen.fill(floor);
  Object.assign(pen, { strokeStyle: "#e2ecff30", lineWidth: 1 });
  pen.stroke(grid);
  Object.assign(pen, { strokeStyle: "#d5e3ffcc", lineWidth: 1.5 });
  pen.stroke(border);
}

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

export function drawPlans(easel: Easel, { reach, path, route, target }: Plans): void {
  if (reach && reach.length > 1) drawReach(easel, reach);
  if (path && path.length > 1) drawPath(easel, path);
  if (route) drawRoute(easel, route);
  if (target) drawTarget(easel, target);
}
