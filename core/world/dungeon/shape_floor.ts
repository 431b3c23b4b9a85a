/** Cuts one floor and puts everything on it but its foes. */
import { distance, nearestTile, type Rect } from "../../math/grid.ts";
import { eachTile, Use } from "../tiles/plot.ts";
import { addAnnex, type Annex, onTheWay, outOfTheWay } from "./annexes.ts";
import type { RoomDef } from "./content.ts";
import { cellOf, centreOf, type Dig, isBare, isSolid, pointOf, put, reserve } from "./dig.ts";
import { dress, standAtWall } from "./dressing.ts";
import { hideCaches, type Hiding } from "./hiding.ts";
import { LAYOUTS } from "./layouts/mod.ts";
import { type HazardBed, layHazards, setTraps } from "./perils.ts";
import { cutClimb, cutSecretWay, type ShortCut } from "./short_cuts.ts";
import { isClear, RING, type Walk, walkFrom, wayBack } from "./walks.ts";

/** Its places are cells. The stairs up are never behind a lock, so a party that falls a floor can always climb back. */
export interface Shape extends Hiding {
  readonly up: number;
  readonly down?: number;
  /** Those of the layout. */
  readonly chambers: readonly Rect[];
  readonly annexes: readonly Annex[];
  readonly secretWay?: ShortCut;
  readonly climb?: ShortCut;
  readonly inscriptions: readonly number[];
  readonly traps: readonly number[];
  readonly hazards: readonly HazardBed[];
}

const SECRET_WAY_ODDS = 0.5;
const CLIMB_ODDS = 0.7;
/** No trap or hazard is this near any stairs, where a party is set down. */
const SAFE_LANDING = 3;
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

/** `rooms` are the set pieces to add, where they fit. A goal or a stairhead comes first. */
export function shapeFloor(dig: Dig, rooms: readonly RoomDef[]): Shape {
  const { def: { fittings, layout }, luck } = dig;
  const { entry, chambers, head } = LAYOUTS[layout](dig);
  const landing = nearestTile(entry, 2, (tile) => isClear(dig, cellOf(tile))) ?? entry;
  const up = setStairs(dig, cellOf(landing), fittings.up);
  const first = walkFrom(dig, up);
  fillPockets(dig, first);
  const leadsOn = ({ role }: RoomDef) => role === "goal" || role === "stairhead";
  const annexes = rooms.filter(leadsOn).flatMap((room) =>
    addAnnex(dig, room, first, onTheWay(first, room.role === "goal" ? head : undefined)) ?? []
  );
  const [gate] = annexes;
  const down = gate?.def.role === "goal"
    ? undefined
    : setStairs(dig, gate?.post ?? stairsDown(dig, first, head && cellOf(head)), fittings.down);
  for (const room of rooms.filter((room) => !leadsOn(room))) {
    const annex = addAnnex(dig, room, first, outOfTheWay(dig, first, annexes, room.role));
    if (annex) annexes.push(annex);
  }
  const onward = gate?.approach ?? down!;
  const climb = luck.chance(CLIMB_ODDS) ? cutClimb(dig, up) ?? cutClimb(dig, onward) : undefined;
  const secretWay = luck.chance(SECRET_WAY_ODDS) ? cutSecretWay(dig, onward) : undefined;

  const walk = walkFrom(dig, up);
  const hiding = hideCaches(dig, walk, annexes, [up, onward]);
  const inscription = walk.cells.find((cell) =>
    walk.steps[cell]! >= INSCRIPTION_STEPS && standAtWall(dig, cell, fittings.inscription)
  );
  const landings = [up, down ?? up].map(pointOf);
  const isUnsafe = (cell: number) =>
    dig.use[cell] !== Use.Built && landings.every((stairs) => distance(stairs, pointOf(cell)) > SAFE_LANDING);
  const unsafe = walk.cells.filter(isUnsafe);
  dress(dig, up, chambers.filter((chamber) => distance(centreOf(chamber), landing) > SAFE_LANDING));
  const ways = [onward, ...hiding.keyCaches.values(), ...hiding.caches, ...annexes.map(({ approach }) => approach)]
    .map((end) => wayBack(walk, end).filter(isUnsafe));
  const doorsteps = annexes.filter(({ def }) => def.role !== "goal" && def.role !== "secret")
    .map(({ doorstep }) => doorstep).filter(isUnsafe);
  const traps = setTraps(dig, ways, doorsteps);
  const hazards = layHazards(dig, unsafe);
  const inscriptions = inscription === undefined ? [] : [inscription];
  return { up, down, chambers, annexes, secretWay, climb, ...hiding, inscriptions, traps, hazards };
}
