/** The tiles that an area covers. Whatever blocks sight shelters what is behind it. */
import { type Body, distance, type Point, tilesOf } from "../../math/grid.ts";
import { type Board, hasLine } from "../scene.ts";

export const SHAPES = ["sphere", "cone", "line"] as const;

export interface Area {
  readonly shape: typeof SHAPES[number];
  /** A sphere's radius, or the length of a cone or line, in tiles. */
  readonly size: number;
  readonly affects: "all" | "foes" | "allies";
}

/** An area in place. A sphere lies round `from`; a cone or line starts beside it and runs along `heading`. */
export interface Footprint extends Pick<Area, "shape" | "size"> {
  readonly from: Body;
  readonly heading: Point;
}

/** How far a cone spreads to each side for each tile of its length. */
const CONE_SPREAD = 0.7;

/** From the middle of a body to the middle of a tile. */
export function offsetFrom(body: Body, { x, y }: Point): Point {
  const middle = ((body.span ?? 1) - 1) / 2;
  return { x: x - body.x - middle, y: y - body.y - middle };
}

/** The one of the eight steps that points most nearly along an offset. */
export function nearestStep({ x, y }: Point): Point {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  return { x: 2 * across >= down ? Math.sign(x) : 0, y: 2 * down >= across ? Math.sign(y) : 0 };
}

function inOutline({ shape, size, from, heading }: Footprint, tile: Point): boolean {
  const { x, y } = offsetFrom(from, tile);
  if (shape === "sphere") {
    const radius = size + ((from.span ?? 1) - 1) / 2;
    return x * x + y * y <= radius * (radius + 1);
  }
  const gap = distance(from, tile);
  const along = x * heading.x + y * heading.y;
  const aside = Math.abs(x * heading.y - y * heading.x);
  if (gap === 0 || gap > size || along <= 0) return false;
  return aside <= (shape === "cone" ? CONE_SPREAD * along : Math.max(Math.abs(heading.x), Math.abs(heading.y)) / 2);
}

function coversTile(board: Board, footprint: Footprint, tile: Point): boolean {
  return inOutline(footprint, tile) && hasLine(board, footprint.from, tile);
}

/** Whether any tile of a body is in an area. */
export function covers(board: Board, footprint: Footprint, body: Body): boolean {
  return distance(footprint.from, body) <= footprint.size &&
    tilesOf(body).some((tile) => coversTile(board, footprint, tile));
}

export function tilesIn(board: Board, footprint: Footprint): Point[] {
  const { from: { x, y, span = 1 }, size } = footprint;
  const isWall = (tile: Point) => board.passageAt(tile.x, tile.y) === "blocked" && board.isOpaque(tile.x, tile.y);
  return tilesOf({ x: x - size, y: y - size, span: span + 2 * size })
    .filter((tile) => coversTile(board, footprint, tile) && !isWall(tile));
}

/** The tile of an area that is nearest to a point, or where the area starts if it has none. */
export function nearestIn(board: Board, footprint: Footprint, { x, y }: Point): Point {
  const gap = (tile: Point) => (tile.x - x) * (tile.x - x) + (tile.y - y) * (tile.y - y);
  return tilesIn(board, footprint).sort((a, b) => gap(a) - gap(b))[0] ?? footprint.from;
}

export function sphereTiles(board: Board, { x, y }: Point, size: number): Point[] {
  return tilesIn(board, { shape: "sphere", size, from: { x, y }, heading: { x: 0, y: 0 } });
}
