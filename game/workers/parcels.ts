/** What is posted to and from the workers. They get only the content that they use, since all of it is slow to post. */
import type { ContinentContent } from "../../core/world/continent/content.ts";
import { keepShores, shoreLayer } from "../../core/world/continent/sample.ts";
import type { World } from "../../core/world/continent/world.ts";
import type { GroundContent } from "../../core/world/tiles/content.ts";

export function forClerk({ biomes, factions, sites, homelands, capitals }: ContinentContent): ContinentContent {
  return { biomes, factions, sites, homelands, capitals };
}

export function forPainter(content: GroundContent): GroundContent {
  const { fixtures, terrains, buildings, set_pieces, towns, town_styles, spawn_tables } = content;
  const { dungeons, rooms, rosters, dungeon_levels } = content;
  return {
    ...forClerk(content),
    fixtures,
    terrains,
    buildings,
    set_pieces,
    towns,
    town_styles,
    spawn_tables,
    dungeons,
    rooms,
    rosters,
    dungeon_levels,
  };
}

/** A world with its shores, which are slow to measure in a thread that has only just started. */
export interface WorldParcel {
  readonly world: World;
  readonly shores: Float32Array;
}

export function wrapWorld(world: World): WorldParcel {
  return { world, shores: shoreLayer(world) };
}

export function unwrapWorld({ world, shores }: WorldParcel): World {
  keepShores(world, shores);
  return world;
}
