export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** A square of tiles with its top-left corner at (x, y). A bare point is a body one tile wide. */
export interface Body extends Point {
  readonly span?: number;
}

/** The eight steps, straight ones first. */
export const STEPS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The square that reaches `radius` tiles from `centre` each way. */
export function around(centre: Point, radius: number): Rect {
  return { x: centre.x - radius, y: centre.y - radius, width: 2 * radius + 1, height: 2 * radius + 1 };
}

/** The smallest rectangle that holds every one of some points with `margin` tiles to spare. */
export function enclosing(points: readonly Point[], margin: number): Rect {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin + 1 - x, height: Math.max(...ys) + margin + 1 - y };
}

/** Tiles between the nearest tiles of two bodies, with a diagonal counting as one. Overlapping bodies are 0 apart. */
export function distance(a: Body, b: Body): number {
  return gapBetween(a.x - b.x, a.y - b.y, a.span ?? 1, b.span ?? 1);
}

/** `distance`, from how far one body is right of and below another. It is for loops too hot for bodies of many shapes. */
export function gapBetween(dx: number, dy: number, span: number, otherSpan: number): number {
  return Math.max(0, dx - otherSpan + 1, -dx - span + 1, dy - otherSpan + 1, -dy - span + 1);
}

/** The length of the straight line between two points: for roads and journeys, never for the rules of a fight. */
export function length(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function tilesOf({ x, y, span = 1 }: Body): Point[] {
  const tiles: Point[] = [];
  for (let dy = 0; dy < span; dy++) for (let dx = 0; dx < span; dx++) tiles.push({ x: x + dx, y: y + dy });
  return tiles;
}

/** The accepted tile nearest to `centre`, searching ring by ring out to `radius`. */
export function nearestTile(centre: Point, radius: number, accept: (tile: Point) => boolean): Point | undefined {
  for (let ring = 0; ring <= radius; ring++) {
    let best: Point | undefined;
    for (let dy = -ring; dy <= ring; dy++) {
      const stride = Math.abs(dy) === ring ? 1 : 2 * ring;
      for (let dx = -ring; dx <= ring; dx += stride) {
        const tile = { x: centre.x + dx, y: centre.y + dy };
        if ((!best || length(tile, centre) < length(best, centre)) && accept(tile)) best = tile;
      }
    }
    if (best) return best;
  }
  return undefined;
}
