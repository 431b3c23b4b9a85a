/** Cuts one floor and puts everything on it but its foes. */
import { distance, nearestTile, type Rect } from "../../math/grid.ts";
import { eachTile, Use } from "../ground/plot.ts";
import { addAnnex, type Annex, farthest, outOfTheWay } from "./annexes.ts";
import type { RoomDef } from "./content.ts";
import { cellOf, centreOf, type Dig, isBare, isSolid, pointOf, put, reserve } from "./dig.ts";
import { dress, standAtWall, wallSide } from "./dressing.ts";
import { LAYOUTS } from "./layouts/mod.ts";
import { type HazardBed, layHazards, setTraps } from "./perils.ts";
import { cutClimb, cutSecretWay, type ShortCut } from "./short_cuts.ts";
import { isClear, RING, type Walk, walkFrom, wayBack } from "./walks.ts";

/** Its places are cells. Stairs are never behind a lock, so a party that falls a floor can always climb back. */
export interface Shape {
  readonly up: number;
  readonly down?: number;
  /** Those of the layout. */
  readonly chambers: readonly Rect[];
  readonly annexes: readonly Annex[];
  readonly secretWay?: ShortCut;
  readonly climb?: ShortCut;
  /** Those in the layout itself, the most out of the way first. */
  readonly caches: readonly number[];
  readonly inscriptions: readonly number[];
  readonly traps: readonly number[];
  readonly hazards: readonly HazardBed[];
}

const SECRET_WAY_ODDS = 0.5;
const CLIMB_ODDS = 0.7;
/** No trap or hazard is this near any stairs, where a party is set down. */
const SAFE_LANDING = 3;
/** A floor has a cache for every so many open tiles, and one more. */
const TILES_PER_CACHE = 400;
/** An inscription is met about this many steps from the stairs. */
const INSCRIPTION_STEPS = 5;

/** Fills whatever cannot be walked to, such as a pocket in a rough wall. */
function fillPockets(dig: Dig, { steps }: Walk): void {
  eachTile(dig, dig.bounds, (cell) => {
    if (dig.open[cell] === 1 && steps[cell] === 0) put(dig, cell, dig.def.fittings.wall);
  });
}

function setStairs(dig: Dig, cell: number, fixture: string): number {
  put(dig, cell, fixture, dig.def.floor);
  for (const step of [0, ...RING]) if (!isSolid(dig, cell + step)) reserve(dig, cell + step);
  return cell;
}

/** The farthest place with room round it, or the nearest such to the head of a layout that has one. */
function stairsDown(dig: Dig, { cells }: Walk, head: number | undefined): number {
  const from = head === undefined ? cells.toReversed() : walkFrom(dig, head).cells;
  return from.find((cell) => isBare(dig, cell) && isClear(dig, cell)) ?? cells.at(-1)!;
}

/** Each is as far as can be from the stairs, the doors and the caches before it. */
function hideCaches(dig: Dig, { cells }: Walk, taken: readonly number[]): number[] {
  const spots = cells.filter((cell) => wallSide(dig, cell) !== undefined).map(pointOf);
  const caches: number[] = [];
  for (let left = 1 + Math.floor(cells.length / TILES_PER_CACHE); left > 0; left--) {
    const others = [...taken, ...caches].map(pointOf);
    const spot = spots.map((at) => ({ cell: cellOf(at), gap: Math.min(...others.map((other) => distance(at, other))) }))
      .sort((a, b) => b.gap - a.gap).find(({ cell }) => standAtWall(dig, cell, dig.def.fittings.cache));
    if (spot) caches.push(spot.cell);
  }
  return caches;
}

/** `rooms` are the set pieces to add, where they fit. A floor whose first is the goal has no stairs down. */
export function shapeFloor(dig: Dig, rooms: readonly RoomDef[]): Shape {
  const { def: { fittings, layout }, luck } = dig;
  const { entry, chambers, head } = LAYOUTS[layout](dig);
  const landing = nearestTile(entry, 2, (tile) => isClear(dig, cellOf(tile))) ?? entry;
  const up = setStairs(dig, cellOf(landing), fittings.up);
  const first = walkFrom(dig, up);
  fillPockets(dig, first);
  const isLast = rooms[0]?.role === "goal";
  const down = isLast ? undefined : setStairs(dig, stairsDown(dig, first, head && cellOf(head)), fittings.down);
  const annexes: Annex[] = [];
  for (const room of rooms) {
    const rate = room.role === "goal" ? farthest(first, head) : outOfTheWay(dig, first, annexes);
    const annex = addAnnex(dig, room, first, rate);
    if (annex) annexes.push(annex);
  }
  const onward = down ?? annexes[0]!.approach;
  const climb = luck.chance(CLIMB_ODDS) ? cutClimb(dig, up) ?? cutClimb(dig, onward) : undefined;
  const secretWay = luck.chance(SECRET_WAY_ODDS) ? cutSecretWay(dig, onward) : undefined;

  const walk = walkFrom(dig, up);
  const caches = hideCaches(dig, walk, [up, onward, ...annexes.map(({ door }) => door)]);
  const inscription = walk.cells.find((cell) =>
    walk.steps[cell]! >= INSCRIPTION_STEPS && standAtWall(dig, cell, fittings.inscription)
  );
  const landings = [up, down ?? up].map(pointOf);
  const isUnsafe = (cell: number) =>
    dig.use[cell] !== Use.Built && landings.every((stairs) => distance(stairs, pointOf(cell)) > SAFE_LANDING);
  const unsafe = walk.cells.filter(isUnsafe);
  dress(dig, up, chambers.filter((chamber) => distance(centreOf(chamber), landing) > SAFE_LANDING));
  const traps = setTraps(dig, unsafe, wayBack(walk, onward).filter(isUnsafe), caches);
  const hazards = layHazards(dig, unsafe);
  const inscriptions = inscription === undefined ? [] : [inscription];
  return { up, down, chambers, annexes, secretWay, climb, caches, inscriptions, traps, hazards };
}
