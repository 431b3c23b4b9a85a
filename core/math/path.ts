import { contains, type Point, type Rect, STEPS } from "./grid.ts";
import { MinHeap } from "./heap.ts";

/** A tile that cannot be entered, and whose corners cannot be cut. */
export const WALL = Infinity;
/** A tile that cannot be entered, but can be brushed past: someone stands there. */
export const TAKEN = -1;

/** What a search needs to know of a map. */
export interface Terrain {
  /** The search never leaves this. */
  readonly bounds: Rect;
  /** The positive cost of a straight step into a tile, or `WALL` or `TAKEN`. Asked at most once per tile. */
  readonly cost: (x: number, y: number) => number;
  /** How many times dearer a diagonal step is, from 1 to 2. */
  readonly diagonal: number;
  /** No tile costs less. The higher this is, the fewer tiles a search visits. */
  readonly cheapest: number;
}

/** The cheapest ways out from one tile. */
export interface Reach {
  /** Every tile reached, cheapest first, beginning with the start. */
  tiles(): Point[];
  /** Infinity for a tile not reached. */
  costTo(tile: Point): number;
  /** The steps to a tile, without the start. */
  pathTo(tile: Point): Point[] | undefined;
}

/** The corner rule: a diagonal step needs both tiles beside it to be free of walls. */
export function cutsCorner(cost: Terrain["cost"], from: Point, to: Point): boolean {
  return from.x !== to.x && from.y !== to.y && (cost(from.x, to.y) === WALL || cost(to.x, from.y) === WALL);
}

/** The cheapest steps from one tile to another, without the start. */
export function findPath(terrain: Terrain, from: Point, to: Point): Point[] | undefined {
  return findPathNear(terrain, from, to, 0, () => true);
}

/** The cheapest steps to any accepted tile at most `slack` tiles from `to`. */
export function findPathNear(
  terrain: Terrain,
  from: Point,
  to: Point,
  slack: number,
  accept: (tile: Point) => boolean,
): Point[] | undefined {
  const room = roomFor(terrain, spare);
  // A terrain may make searches of its own while this one goes on.
  spare = undefined;
  const { reach, found } = search(terrain, room, from, Infinity, { to, slack, accept });
  spare = room;
  return found && reach.pathTo(found);
}

/** Everything that can be reached for at most `limit`. */
export function explore(terrain: Terrain, from: Point, limit: number): Reach {
  return search(terrain, roomFor(terrain), from, limit).reach;
}

/** What a search notes of each tile. It may have more cells than the search needs. */
interface Room {
  /** 0 until asked for. */
  readonly entryCosts: Float32Array;
  /** Read only where there is a mark. */
  readonly totals: Float32Array;
  /** The step that led here, `OPENED` and `SETTLED`. */
  readonly marks: Uint8Array;
}

/** That of the last search for a path. Hundreds may be made at once, and collecting their arrays took as long again. */
let spare: Room | undefined;

function roomFor({ bounds }: Terrain, used?: Room): Room {
  const cells = (bounds.width + 2) * (bounds.height + 2);
  if (!used || used.marks.length < cells) {
    return { entryCosts: new Float32Array(cells), totals: new Float32Array(cells), marks: new Uint8Array(cells) };
  }
  used.entryCosts.fill(0, 0, cells);
  used.marks.fill(0, 0, cells);
  return used;
}

interface Goal {
  readonly to: Point;
  readonly slack: number;
  readonly accept: (tile: Point) => boolean;
}

const STEP_X = Int8Array.from(STEPS, (step) => step.x);
const STEP_Y = Int8Array.from(STEPS, (step) => step.y);
const STEP_BITS = 0b111;
const OPENED = 0b1000;
const SETTLED = 0b10000;

/** A* toward a goal, or Dijkstra without one, on a copy of the bounds that has a border of walls. */
function search(
  terrain: Terrain,
  room: Room,
  from: Point,
  limit: number,
  goal?: Goal,
): { reach: Reach; found?: Point } {
  const { bounds, cost, diagonal } = terrain;
  const stride = bounds.width + 2;
  const rows = bounds.height + 2;
  const originX = bounds.x - 1;
  const originY = bounds.y - 1;
  const { entryCosts, totals, marks } = room;
  entryCosts.fill(WALL, 0, stride).fill(WALL, stride * (rows - 1), stride * rows);
  for (let row = 1; row < rows; row++) entryCosts[row * stride] = entryCosts[row * stride - 1] = WALL;

  const cellOf = (tile: Point) => (tile.y - originY) * stride + tile.x - originX;
  const tileOf = (cell: number): Point => ({ x: cell % stride + originX, y: Math.floor(cell / stride) + originY });
  const isSettled = (tile: Point) => contains(bounds, tile.x, tile.y) && marks[cellOf(tile)]! >= SETTLED;
  const start = cellOf(from);
  const settled: number[] = [];
  const reach: Reach = {
    tiles: () => settled.map(tileOf),
    costTo: (tile) => isSettled(tile) ? totals[cellOf(tile)]! : Infinity,
    pathTo(tile) {
      if (!isSettled(tile)) return undefined;
      const path: Point[] = [];
      for (let cell = cellOf(tile); cell !== start;) {
        path.push(tileOf(cell));
        const step = marks[cell]! & STEP_BITS;
        cell -= STEP_Y[step]! * stride + STEP_X[step]!;
      }
      return path.reverse();
    },
  };
  if (!contains(bounds, from.x, from.y)) return { reach };

  const goalX = goal?.to.x ?? 0;
  const goalY = goal?.to.y ?? 0;
  const slack = goal?.slack ?? 0;
  const pull = goal ? terrain.cheapest : 0;
  const open = new MinHeap();
  totals[start] = 0;
  open.push(start, 0);
  while (open.size > 0) {
    const cell = open.pop();
    if (marks[cell]! >= SETTLED) continue;
    marks[cell]! |= SETTLED;
    const row = cell / stride | 0;
    const x = cell - row * stride + originX;
    const y = row + originY;
    if (!goal) settled.push(cell);
    else if (Math.abs(x - goalX) <= slack && Math.abs(y - goalY) <= slack && goal.accept({ x, y })) {
      return { reach, found: { x, y } };
    }
    const soFar = totals[cell]!;
    for (let step = 0; step < 8; step++) {
      const dx = STEP_X[step]!;
      const dy = STEP_Y[step]!;
      const next = cell + dy * stride + dx;
      let entry = entryCosts[next]!;
      if (entry === 0) entry = entryCosts[next] = Math.fround(cost(x + dx, y + dy));
      const mark = marks[next]!;
      if (mark >= SETTLED || entry === WALL || entry === TAKEN) continue;
      if (step >= 4) {
        // `cutsCorner`, on the costs that the straight steps have just fetched.
        if (entryCosts[cell + dx] === WALL || entryCosts[cell + dy * stride] === WALL) continue;
        entry *= diagonal;
      }
      const total = Math.fround(soFar + entry);
      if (total > limit || (mark !== 0 && total >= totals[next]!)) continue;
      totals[next] = total;
      marks[next] = OPENED | step;
      const gapX = Math.max(0, Math.abs(x + dx - goalX) - slack);
      const gapY = Math.max(0, Math.abs(y + dy - goalY) - slack);
      open.push(next, total + pull * (Math.max(gapX, gapY) + (diagonal - 1) * Math.min(gapX, gapY)));
    }
  }
  return { reach };
}
