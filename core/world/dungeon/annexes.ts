/** Set-piece rooms. Each is cut into spare rock beside the layout, so its one door is the only way in. */
import { distance, type Point, type Rect } from "../../math/grid.ts";
import { MARKS } from "../tiles/content.ts";
import { findMarks, FRONTS, pinAt, type Placement, stamp, tileOf } from "../tiles/drawing.ts";
import { eachTile, everyTile, grown, Use } from "../tiles/plot.ts";
import { LOCKED_ROLES, ROOM_MARKS, type RoomDef, type RoomRole } from "./content.ts";
import { athwart, cellOf, type Dig, isSolid, isSpare, MIDDLE, pointOf, put, reserve, review } from "./dig.ts";
import type { Walk } from "./walks.ts";

/** Its places are cells. */
export interface Annex {
  readonly def: RoomDef;
  readonly area: Rect;
  readonly door: number;
  /** The tile outside its door. */
  readonly doorstep: number;
  /** The tile of the layout from which the way to its door starts. */
  readonly approach: number;
  readonly post?: number;
  readonly caches: readonly number[];
  readonly inscriptions: readonly number[];
  readonly traps: readonly number[];
}

/** The most tiles of passage between the layout and a door. */
const LONGEST_PORCH = 4;

/** A side room this many tiles from the stairs and from other doors is as well placed as any. */
const ENOUGH = 12;

/** The door on the way onward is this share of the longest walk from the stairs, which leaves room for its key beyond. */
const ONWARD_SHARE = 0.6;

/** An open tile, and the quarter turns that bring a room's front to face it across the rock beside it. */
export interface Face {
  readonly cell: number;
  readonly turn: number;
}

function inward(turn: number): number {
  return -cellOf(FRONTS[turn]!);
}

function facesOf(dig: Dig, { cells }: Walk): Face[] {
  const faces: Face[] = [];
  for (const cell of cells) {
    if (dig.use[cell] !== Use.Wild) continue;
    for (let turn = 0; turn < FRONTS.length; turn++) if (isSpare(dig, cell + inward(turn))) faces.push({ cell, turn });
  }
  return faces;
}

/** A room with its walls. Its last row is its front wall already. */
function hullOf(placement: Placement): Rect {
  const { x, y, width, height } = grown(placement, 1);
  const front = FRONTS[placement.turn]!;
  return {
    x: x + Number(front.x < 0),
    y: y + Number(front.y < 0),
    width: width - Math.abs(front.x),
    height: height - Math.abs(front.y),
  };
}

function fits(dig: Dig, placement: Placement): boolean {
  return everyTile(dig, hullOf(placement), (cell) => isSolid(dig, cell)) &&
    everyTile(dig, placement, (cell) => isSpare(dig, cell));
}

/** Adds a room at the best-rated place where it fits, if there is one. */
export function addAnnex(dig: Dig, def: RoomDef, walk: Walk, rate: (face: Face) => number): Annex | undefined {
  const doorMark = findMarks(def, MARKS.door)[0]!;
  const faces = facesOf(dig, walk).map((face) => ({ face, rating: rate(face) })).sort((a, b) => b.rating - a.rating);
  for (const { face: { cell, turn } } of faces) {
    const step = inward(turn);
    for (let door = cell + step, porch = 0; porch <= LONGEST_PORCH && isSpare(dig, door); door += step, porch++) {
      const placement = pinAt(def, doorMark, pointOf(door), turn);
      if (!fits(dig, placement)) continue;
      cutPorch(dig, cell, door, step, def.role !== "secret");
      return {
        ...furnish(dig, def, placement),
        def,
        area: hullOf(placement),
        door,
        doorstep: door - step,
        approach: cell,
      };
    }
  }
  return undefined;
}

function cutPorch(dig: Dig, from: number, door: number, step: number, isWide: boolean): void {
  reserve(dig, from);
  for (let cell = from + step; cell !== door; cell += step) {
    for (const aside of isWide ? [0, -athwart(step), athwart(step)] : [0]) {
      if (isSpare(dig, cell + aside)) put(dig, cell + aside, undefined);
    }
    reserve(dig, cell);
  }
}

function furnish(
  dig: Dig,
  def: RoomDef,
  placement: Placement,
): Pick<Annex, "post" | "caches" | "inscriptions" | "traps"> {
  const { fittings, floor } = dig.def;
  const cellsOf = (mark: string) => findMarks(def, mark).map((at) => cellOf(tileOf(placement, at)));
  stamp(dig, dig.codes, def, placement, { floor });
  eachTile(dig, hullOf(placement), (cell) => {
    dig.use[cell] = Use.Built;
    review(dig, cell);
  });
  const door = LOCKED_ROLES.includes(def.role) ? fittings.lock : def.role === "secret" ? fittings.wall : fittings.door;
  const caches = cellsOf(ROOM_MARKS.cache);
  const inscriptions = cellsOf(ROOM_MARKS.inscription);
  const traps = cellsOf(ROOM_MARKS.trap);
  for (const cell of cellsOf(MARKS.door)) put(dig, cell, door);
  for (const cell of caches) put(dig, cell, fittings.cache);
  for (const cell of inscriptions) put(dig, cell, fittings.inscription);
  for (const cell of traps) dig.open[cell] = 0;
  return { post: cellsOf(MARKS.point)[0], caches, inscriptions, traps };
}

/** How many steps farther from the stairs a cell is than the door onward should be. */
function overshoot({ cells, steps }: Walk, cell: number): number {
  return steps[cell]! - ONWARD_SHARE * steps[cells.at(-1)!]!;
}

/** Rates a place for the goal or a stairhead: at the head, if one is given, or else part of the way in. */
export function onTheWay(walk: Walk, head: Point | undefined): (face: Face) => number {
  return ({ cell, turn }) => head && turn === 0 && cell === cellOf(head) ? 1 : -Math.abs(overshoot(walk, cell));
}

/**
 * Rates a place for a side room: away from the stairs and the other rooms, and not making the floor much wider. A locked
 * one is also kept out of the far end, where its key belongs.
 */
export function outOfTheWay(dig: Dig, walk: Walk, others: readonly Annex[], role: RoomRole): (face: Face) => number {
  const doors = others.map(({ door }) => pointOf(door));
  return ({ cell, turn }) => {
    const apart = doors.reduce((least, door) => Math.min(least, distance(door, pointOf(cell))), ENOUGH);
    const sprawl = distance(MIDDLE, pointOf(cell + 4 * inward(turn)));
    const lateness = LOCKED_ROLES.includes(role) ? Math.max(0, overshoot(walk, cell)) : 0;
    return Math.min(walk.steps[cell]!, ENOUGH) + apart - sprawl - lateness + dig.luck.between(0, ENOUGH / 2);
  };
}
