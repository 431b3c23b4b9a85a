import { Surface } from "../ground/chunk.ts";
import type { Land } from "../ground/land.ts";
import { worldTileAt } from "../scale.ts";
import { floorCorner } from "../underground.ts";
import type { Dungeon, Floor } from "./dungeon.ts";

const SIDE = 12;

/** The dungeon under a site, or the cellar under a settlement. */
export function planDungeon({ world }: Land, id: string): Dungeon | undefined {
  const site = world.sites.find((site) => site.id === id);
  if (!site) return undefined;
  const floors = [1, 2].map((level): Floor => {
    const { x, y } = floorCorner(world, id, level);
    const isEdge = (part: number) => part === 0 || part === SIDE - 1;
    return {
      x,
      y,
      width: SIDE,
      height: SIDE,
      level,
      surface: new Uint8Array(SIDE * SIDE).fill(Surface.Flagstones),
      fixture: Uint8Array.from({ length: SIDE * SIDE }, (_, i) => Number(isEdge(i % SIDE) || isEdge(i / SIDE | 0))),
      fixtureIds: ["stone_wall"],
      up: { x: x + 2, y: y + 2 },
      ...level === 1 && { down: { x: x + 9, y: y + 9 } },
      rooms: [],
      spawns: [],
      beats: [],
      locks: [],
      secrets: [],
      caches: level === 1 ? [] : [{ id: `${id}:prize`, x: x + 9, y: y + 9, fangs: 10 }],
      climbs: [],
      hazards: [],
      traps: [{ id: `${id}:${level}:trap:0`, x: x + 6, y: y + 6 }],
      inscriptions: [],
    };
  });
  const { name, kind, x, y } = site;
  const dangerZone = world.danger[worldTileAt(x, y)]!;
  return {
    id,
    kind,
    name,
    mouth: { x, y },
    dangerZone,
    suitedLevel: 1,
    wall: "stone_wall",
    floors,
    prize: `${id}:prize`,
  };
}
