/** Sets of tiles drawn as one shape: where a member can move, an area, a zone. */
import type { Point } from "@theriapolis/core";
import { hashAt, unit } from "../../../core/math/hash.ts";
import type { ZoneView } from "../../../core/play/observe.ts";
import { fillIcon } from "../icons.ts";
import { type Easel, stamp } from "./easel.ts";

export interface Wash {
  readonly fill: string;
  readonly border: string;
  readonly grid?: string;
  /** What tells one wash from another without its colour. */
  readonly pattern?: "hatched" | "dashed";
}

/** The ends of two strokes across a tile, which join those of its neighbours. */
const HATCHES = [[0, 0.5], [0.5, 1]] as const;

export function washTiles(easel: Easel, tiles: readonly Point[], wash: Wash): void {
  const { pen, zoom } = easel;
  const within = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  const [floor, grid, border, hatching] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  for (const tile of tiles) {
    const { x, y } = easel.at(tile);
    floor.rect(x, y, zoom, zoom);
    for (const [from, to] of wash.pattern === "hatched" ? HATCHES : []) {
      hatching.moveTo(x + from * zoom, y + to * zoom);
      hatching.lineTo(x + to * zoom, y + from * zoom);
    }
    for (const [dx, dy] of [[0, -1], [-1, 0], [0, 1], [1, 0]] as const) {
      const inner = within.has(`${tile.x + dx},${tile.y + dy}`);
      if (inner && dx + dy > 0) continue;
      const edge = inner ? grid : border;
      edge.moveTo(x + Math.max(0, dx) * zoom, y + Math.max(0, dy) * zoom);
      edge.lineTo(x + (dx < 0 ? 0 : zoom), y + (dy < 0 ? 0 : zoom));
    }
  }
  pen.fillStyle = wash.fill;
  pen.fill(floor);
  Object.assign(pen, { strokeStyle: wash.grid ?? "transparent", lineWidth: 1 });
  pen.stroke(grid);
  pen.strokeStyle = wash.border;
  pen.stroke(hatching);
  Object.assign(pen, { strokeStyle: wash.border, lineWidth: wash.pattern === "dashed" ? 3 : 1.5, lineCap: "butt" });
  pen.setLineDash(wash.pattern === "dashed" ? [zoom / 5] : []);
  pen.stroke(border);
  pen.setLineDash([]);
}

export function drawZones(easel: Easel, zones: readonly ZoneView[]): void {
  const size = Math.round(easel.zoom * 0.55);
  for (const { tiles, colour, icon } of zones) {
    washTiles(easel, tiles, { fill: `${colour}66`, border: colour });
    for (const { x, y } of tiles) {
      const at = easel.at({ x: x + 0.35 + 0.3 * unit(hashAt(1, x, y)), y: y + 0.35 + 0.3 * unit(hashAt(2, x, y)) });
      stamp(easel, `zone/${icon}/${colour}/${size}`, at, size + 8, size + 8, (pen) => {
        Object.assign(pen, { fillStyle: colour, shadowColor: "#000", shadowBlur: 3 });
        fillIcon(pen, icon, 0, 0, size);
      });
    }
  }
}
