import { entry } from "../../../math/table.ts";
import { clearanceAt, walkableFrom } from "../access.ts";
import type { ContinentContent } from "../content.ts";
import { cellUnder } from "../layers.ts";
import { shoreAt } from "../sample.ts";
import type { Settlement, World } from "../world.ts";

const SITE_CLEARANCE = 12;
/** Points along each side of a town at which the shore is sounded. */
const SOUNDINGS = 6;

/** Towns are dry and free of hostile creatures; sites stand clear, and can be walked to from the start. */
export function* checkPlaces(world: World, content: ContinentContent): Generator<string> {
  for (const town of world.settlements) {
    if (isFlooded(world, town)) yield `The sea or a lake reaches into ${town.name}.`;
    if (world.encounters[cellUnder(town.x, town.y)] !== 0) yield `Hostile creatures live in ${town.name}.`;
  }
  const passable = world.biomeIds.map((id) => entry(content.biomes, id).travel !== undefined);
  const reached = walkableFrom(world, world.start, (cell) => passable[world.biome[cell]!]!);
  for (const site of world.sites) {
    if (!reached[cellUnder(site.x, site.y)]) yield `${site.name} cannot be reached on foot.`;
    if (clearanceAt(world, site, SITE_CLEARANCE) < SITE_CLEARANCE) yield `${site.name} crowds water, a road or a town.`;
  }
}

function isFlooded(world: World, { x, y, radius }: Settlement): boolean {
  const offsets = Array.from({ length: SOUNDINGS + 1 }, (_, i) => radius * (2 * i / SOUNDINGS - 1));
  return offsets.some((across) => offsets.some((down) => shoreAt(world, x + across, y + down) <= 0));
}
