/** The parts of the content that the workers need. All of it would take far longer to post. */
import type { ContinentContent } from "../../core/world/continent/content.ts";
import type { GroundContent } from "../../core/world/ground/content.ts";

export function forClerk({ biomes, factions, sites, homelands, capitals }: ContinentContent): ContinentContent {
  return { biomes, factions, sites, homelands, capitals };
}

export function forPainter(content: GroundContent): GroundContent {
  const { fixtures, terrains, buildings, set_pieces, towns, town_styles, spawn_tables } = content;
  return { ...forClerk(content), fixtures, terrains, buildings, set_pieces, towns, town_styles, spawn_tables };
}
