import { mixText, pickOne } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import type { Site, World } from "../continent/world.ts";
import type { DungeonContent, DungeonDef } from "./content.ts";

/** The kind of dungeon under a site: one that names its kind, or else a general one. */
export function kindUnder({ seed }: World, content: DungeonContent, site: Site): DungeonDef | undefined {
  const all = [...content.dungeons.values()];
  const own = all.filter(({ sites }) => sites.includes(site.kind));
  const kinds = own.length > 0 ? own : all.filter(({ sites, buildings }) => sites.length + buildings.length === 0);
  return pickOne(mixText(streamKey(seed, "dungeon.kinds"), site.id), kinds);
}
