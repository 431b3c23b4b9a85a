/** The faults that an author can make in a set-piece room of a dungeon. */
import { type Point, STEPS } from "../../core/math/grid.ts";
import { explore, WALL } from "../../core/math/path.ts";
import { MAX_ROOM_DEPTH, ROOM_MARKS, type RoomDef } from "../../core/world/dungeon/content.ts";
import { Surface } from "../../core/world/tiles/chunk.ts";
import { MARKS } from "../../core/world/tiles/content.ts";
import { findMarks } from "../../core/world/tiles/drawing.ts";
import type { Fault } from "./drawing.ts";

const IN_THE_WAY: readonly string[] = [MARKS.untouched, ...Object.values(ROOM_MARKS)];

export function roomFaults(room: RoomDef): Fault[] {
  const { rows, legend, role } = room;
  const [door, ...otherDoors] = findMarks(room, MARKS.door);
  if (!door || otherDoors.length > 0 || rows.at(-1)!.trim() !== MARKS.door) {
    return [{ row: rows.length - 1, message: `needs one door, "${MARKS.door}", alone in the last row` }];
  }
  if (rows.length > MAX_ROOM_DEPTH) return [{ message: `must have at most ${MAX_ROOM_DEPTH} rows` }];
  // Whether a fixture can be walked over is for its own entry to say, so none is counted on here.
  const isFloor = ({ x, y }: Point) => {
    const mark = rows[y]?.[x] ?? MARKS.untouched;
    return !IN_THE_WAY.includes(mark) && !legend.fixtures[mark] && legend.surfaces[mark] !== Surface.DeepWater;
  };
  const bounds = { x: 0, y: 0, width: rows[0]!.length, height: rows.length };
  const cost = (x: number, y: number) => isFloor({ x, y }) ? 1 : WALL;
  const reach = explore({ bounds, cost, diagonal: 1, cheapest: 1 }, door, Infinity);
  const reached = ({ x, y }: Point) => (step: Point) => reach.costTo({ x: x + step.x, y: y + step.y }) < Infinity;
  const faults: Fault[] = [];
  for (const mark of Object.values(ROOM_MARKS)) {
    for (const at of findMarks(room, mark).filter((at) => !STEPS.slice(0, 4).some(reached(at)))) {
      faults.push({ row: at.y, message: `has a "${mark}" with no way to its side from the door, over bare floor` });
    }
  }
  const posts = findMarks(room, MARKS.point);
  for (const at of posts.filter((at) => !STEPS.every(reached(at)))) {
    faults.push({ row: at.y, message: `needs bare floor all round "${MARKS.point}", and from there to the door` });
  }
  if (role === "goal" && posts.length !== 1) faults.push({ message: `needs one "${MARKS.point}" for the boss` });
  if (role === "stairhead" && posts.length !== 1) faults.push({ message: `needs one "${MARKS.point}" for the stairs` });
  if (role !== "hall" && role !== "stairhead" && findMarks(room, ROOM_MARKS.cache).length === 0) {
    faults.push({ message: `needs a cache, "${ROOM_MARKS.cache}"` });
  }
  if (Object.keys(legend.posts).length > 0) {
    faults.push({ message: "can have no posts: its guards come from a roster" });
  }
  return faults;
}
