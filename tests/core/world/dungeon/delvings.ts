import type { Dungeon, Floor } from "../../../../core/world/dungeon/dungeon.ts";
import { Ground } from "../../../../core/world/ground/ground.ts";
import { frozenDungeons } from "../../../../tools/dungeon/frozen.ts";
import { content } from "../../../support/content.ts";
import { world } from "../ground/lands.ts";

export const ground: Ground = new Ground(world, content);
/** Every dungeon of one world, and the cellars of its first few towns. */
export const dungeons: Dungeon[] = frozenDungeons(
  ground,
  [...world.sites, ...world.settlements.slice(0, 6)].map(({ id }) => id),
);
export const underSites: Dungeon[] = dungeons.slice(0, world.sites.length);
export const floors: Floor[] = dungeons.flatMap(({ floors }) => floors);
