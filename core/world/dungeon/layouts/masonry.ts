/** Layouts of rooms that share their walls. */
import type { Point, Rect } from "../../../math/grid.ts";
import { noise } from "../../../math/noise.ts";
import { eachTile, grown } from "../../tiles/plot.ts";
import { carveDisc, carveRect, fit } from "../carve.ts";
import { cellOf, centreOf, type Dig, isSolid, MIDDLE, put, reserve, SIDES } from "../dig.ts";
import type { Outline } from "./layout.ts";
import { chooseLinks, everyPair } from "./links.ts";

const LEAST_SIDE = 5;
/** A room with a longer side is split. */
const GREATEST_SIDE = 11;
/** The depth of the rooms that line a stronghold's curtain wall. */
const RANGE_DEPTH = 6;
const BASTION_RADIUS = 3.5;
/** The tiles from one fall of masonry to the next. */
const DECAY_SCALE = 4;

function partition(dig: Dig, area: Rect): Rect[] {
  const { x, y, width, height } = area;
  const longer = Math.max(width, height);
  if (longer <= GREATEST_SIDE) return [area];
  const cut = dig.luck.whole(LEAST_SIDE, longer - LEAST_SIDE - 1);
  const halves = width > height
    ? [{ ...area, width: cut }, { ...area, x: x + cut + 1, width: width - cut - 1 }]
    : [{ ...area, height: cut }, { ...area, y: y + cut + 1, height: height - cut - 1 }];
  return halves.flatMap((half) => partition(dig, half));
}

/** The stretch of wall that has one room on each side. */
function partyWall(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  if (width === -1 && height >= 2) return { x: x - 1, y, width: 1, height };
  return height === -1 && width >= 2 ? { x, y: y - 1, width, height: 1 } : undefined;
}

/** Hangs a door, or leaves a gap, and keeps the way to it clear. */
export function openDoorway(dig: Dig, at: Point): void {
  const cell = cellOf(at);
  put(dig, cell, dig.def.fittings.door);
  for (const step of [0, ...SIDES]) if (!isSolid(dig, cell + step)) reserve(dig, cell + step);
}

/** Joins rooms by doorways two tiles wide. */
function joinRooms(dig: Dig, rooms: readonly Rect[]): void {
  const links = everyPair(rooms.length).flatMap((link) => {
    const wall = partyWall(rooms[link.a]!, rooms[link.b]!);
    return wall ? [{ ...link, wall }] : [];
  });
  for (const { wall } of chooseLinks(dig.luck.shuffled(links), rooms.length, dig.def.loops)) {
    const { x, y } = centreOf(wall);
    openDoorway(dig, { x, y });
    openDoorway(dig, wall.width === 1 ? { x, y: y - 1 } : { x: x - 1, y });
  }
}

/** Rooms of all sizes packed together, with as many of their walls fallen as the dungeon's decay says. */
export function wards(dig: Dig): Outline {
  const { bounds, luck, def } = dig;
  const rooms = partition(dig, grown(bounds, def.decay > 0 ? -2 : 0));
  for (const room of rooms) carveRect(dig, room, luck.chance(0.3) ? def.inlay : def.floor);
  joinRooms(dig, rooms);
  const key = luck.next();
  eachTile(dig, bounds, (cell, x, y) => {
    const soundness = (1 + noise(key, x / DECAY_SCALE, y / DECAY_SCALE)) / 2;
    if (soundness >= def.decay || !isSolid(dig, cell)) return;
    put(dig, cell, luck.chance(0.5) ? def.fittings.debris : undefined, def.inlay);
  });
  return { entry: centreOf(rooms.at(-1)!), chambers: rooms };
}

/** A gatehouse, an outer and an inner ward, ranges of rooms down both sides, and a bastion at each corner. */
export function stronghold(dig: Dig): Outline {
  const { luck, def } = dig;
  const { x, y, width, height } = grown(dig.bounds, -4);
  const yard = { x: x + RANGE_DEPTH + 1, width: width - 2 * RANGE_DEPTH - 2 };
  const gatehouse = { ...yard, y: y + height - 4, height: 4 };
  const inner = { ...yard, y, height: (height >> 1) - luck.whole(2, 4) };
  const outer = { ...yard, y: y + inner.height + 1, height: height - inner.height - gatehouse.height - 2 };
  const ranges = [x, x + width - RANGE_DEPTH].flatMap((x) => partition(dig, { x, y, width: RANGE_DEPTH, height }));
  const rooms = [gatehouse, outer, inner, ...ranges];
  for (const room of rooms) carveRect(dig, room, room === outer ? def.inlay : def.floor);
  for (const across of [x - 1, x + width]) {
    for (const down of [y - 1, y + height]) carveDisc(dig, { x: across, y: down }, BASTION_RADIUS, def.inlay);
  }
  joinRooms(dig, rooms);
  for (let row = inner.y + 1; row < inner.y + inner.height - 1; row++) {
    fit(dig, { x: MIDDLE.x, y: row }, def.fittings.track);
    if ((row - inner.y) % 3 !== 2 || inner.width < 9 || row > inner.y + inner.height - 3) continue;
    for (const aside of [-2, 2]) fit(dig, { x: MIDDLE.x + aside, y: row }, def.fittings.support);
  }
  return { entry: centreOf(gatehouse), chambers: [outer, ...ranges], head: { x: MIDDLE.x, y } };
}
