/** Makes one floor, and turns it into the plain data that is played and saved. */
import { enclosing, type Point, type Rect } from "../../math/grid.ts";
import { eachTile, grown } from "../tiles/plot.ts";
import { LOCKED_ROLES, type RoomDef } from "./content.ts";
import { cellOf, type Dig, isSolid, pointOf, put } from "./dig.ts";
import type { Feature, Floor } from "./dungeon.ts";
import { type Forces, garrison } from "./garrison.ts";
import { shapeFloor } from "./shape_floor.ts";
import { dcNear, type Riches, stockFloor } from "./stock.ts";

export interface FloorOrder extends Riches, Forces {
  /** The dungeon's. */
  readonly id: string;
  /** Of its chunk. */
  readonly corner: Point;
  readonly rooms: readonly RoomDef[];
}

/** The door of the goal is this much harder to pick than others, so that its key is worth looking for. */
const GOAL_LOCK_DC = 3;

export function prizeId(id: string): string {
  return `${id}:prize`;
}

/** The group in the goal. */
export function keepersId(id: string): string {
  return `${id}:keepers`;
}

function shifted(corner: Point, { x, y }: Point): Point {
  return { x: corner.x + x, y: corner.y + y };
}

/** The part of the chunk that has been cut into, with a wall round it. */
function layersOf(dig: Dig, corner: Point): Rect & Pick<Floor, "surface" | "fixture" | "fixtureIds"> {
  const ends: Point[] = [];
  for (let y = 0; y < dig.height; y++) {
    let [west, east] = [0, dig.width - 1];
    while (west <= east && isSolid(dig, cellOf({ x: west, y }))) west++;
    while (west <= east && isSolid(dig, cellOf({ x: east, y }))) east--;
    if (west <= east) ends.push({ x: west, y }, { x: east, y });
  }
  const area = enclosing(ends, 1);
  const surface = new Uint8Array(area.width * area.height);
  const fixture = new Uint8Array(surface.length);
  const codes = [0];
  eachTile(area, area, (index, x, y) => {
    const code = dig.fixture[cellOf({ x, y })]!;
    if (!codes.includes(code)) codes.push(code);
    surface[index] = dig.surface[cellOf({ x, y })]!;
    fixture[index] = codes.indexOf(code);
  });
  const fixtureIds = codes.slice(1).map((code) => dig.codes.defs[code]!.id);
  return { ...area, ...shifted(corner, area), surface, fixture, fixtureIds };
}

export function planFloor(dig: Dig, order: FloorOrder): Floor {
  const { id, level, corner, tier } = order;
  const { luck, def: { fittings: { opened, emptied } } } = dig;
  const shape = shapeFloor(dig, order.rooms);
  const { annexes, climb, secretWay } = shape;
  const stock = stockFloor(luck, shape, order);
  // A door whose key found no cache is left unlocked.
  for (const { def, door } of annexes) {
    if (LOCKED_ROLES.includes(def.role) && !stock.keys.has(door)) put(dig, door, opened);
  }
  const tileAt = (cell: number) => shifted(corner, pointOf(cell));
  const features = (sort: string, cells: readonly number[]): Feature[] =>
    cells.map((cell, index) => ({ id: `${id}:${level}:${sort}:${index}`, ...tileAt(cell) }));
  const postings = garrison(dig, shape, order, level === 1);
  const groups = postings.map((_, index) =>
    order.keepers && index === 0 ? keepersId(id) : `${id}:${level}:band:${index}`
  );
  const goalDoor = annexes.find(({ def }) => def.role === "goal")?.door;
  const secrets = [secretWay?.cell ?? [], annexes.filter(({ def }) => def.role === "secret").map(({ door }) => door)];
  return {
    ...layersOf(dig, corner),
    level,
    up: tileAt(shape.up),
    ...shape.down !== undefined && { down: tileAt(shape.down) },
    rooms: [
      ...annexes.map(({ def, area }) => ({ ...grown({ ...area, ...shifted(corner, area) }, -1), name: def.name })),
      ...shape.chambers.map((area) => ({ ...area, ...shifted(corner, area) })),
    ],
    spawns: postings.flatMap(({ members }, index) =>
      members.map(({ cell, template }, i) => ({
        id: `${groups[index]}:${i}`,
        template,
        group: groups[index]!,
        ...tileAt(cell),
      }))
    ),
    beats: postings.flatMap(({ beat }, index) => beat ? { group: groups[index]!, tiles: beat.map(tileAt) } : []),
    locks: [...stock.keys].map(([cell, key], index) => ({
      id: `${id}:${level}:lock:${index}`,
      ...tileAt(cell),
      key,
      dc: dcNear(luck, tier) + (cell === goalDoor ? GOAL_LOCK_DC : 0),
      opened,
    })),
    secrets: features("secret", secrets.flat()).map((secret) => ({ ...secret, dc: dcNear(luck, tier), opened })),
    caches: [...stock.caches].map(([cell, contents], index) => ({
      id: cell === stock.prize ? prizeId(id) : `${id}:${level}:cache:${index}`,
      ...tileAt(cell),
      ...contents,
      opened: emptied,
    })),
    climbs: climb
      ? [{
        ...features("climb", [climb.cell])[0]!,
        ends: [tileAt(climb.cell - climb.step), tileAt(climb.cell + climb.step)],
        dc: dcNear(luck, tier),
      }]
      : [],
    hazards: shape.hazards.map(({ kind, cells }, index) => ({
      id: `${id}:${level}:hazard:${index}`,
      kind,
      tiles: cells.map(tileAt),
    })),
    traps: features("trap", [...shape.traps, ...annexes.flatMap(({ traps }) => traps)]),
    inscriptions: features("inscription", [...shape.inscriptions, ...annexes.flatMap((room) => room.inscriptions)]),
  };
}
