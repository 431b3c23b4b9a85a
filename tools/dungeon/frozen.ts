import type { World } from "../../core/world/continent/world.ts";
import type { Dungeon } from "../../core/world/dungeon/dungeon.ts";
import type { Ground } from "../../core/world/ground/ground.ts";

/** The ids of every place that may have something under it. */
function placeIds({ sites, settlements }: World): string[] {
  return [...sites, ...settlements].map(({ id }) => id);
}

/** The dungeons under some places, frozen so that their floors have tiles. */
export function frozenDungeons(ground: Ground, ids: readonly string[] = placeIds(ground.world)): Dungeon[] {
  return ids.flatMap((id) => {
    ground.freezeDungeon(id);
    return ground.dungeonOf(id) ?? [];
  });
}
