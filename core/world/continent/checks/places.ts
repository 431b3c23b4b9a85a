import { entry } from "../../../math/table.ts";
import type { ContinentContent } from "../content.ts";
import { CELLS, cellUnder, flood } from "../layers.ts";
import { segmentsOf, walk } from "../lines.ts";
import { shoreAt } from "../sample.ts";
import { clearanceAt } from "../stages/sites.ts";
import { DEEP_RIVER_WIDTH, type Settlement, type World } from "../world.ts";

const SITE_CLEARANCE = 12;
/** Points along each side of a town at which the shore is sounded. */
const SOUNDINGS = 6;

/** Towns are dry and free of hostile creatures; sites stand clear, and can be walked to from the start. */
export function* checkPlaces(world: World, content: ContinentContent): Generator<string> {
  for (const town of world.settlements) {
    if (isFlooded(world, town)) yield `The sea or a lake reaches into ${town.name}.`;
    if (world.encounters[cellUnder(town.x, town.y)] !== 0) yield `Hostile creatures live in ${town.name}.`;
  }
  const reached = walkable(world, content);
  for (const site of world.sites) {
    if (!reached[cellUnder(site.x, site.y)]) yield `${site.name} cannot be reached on foot.`;
    if (clearanceAt(world, site, SITE_CLEARANCE) < SITE_CLEARANCE) yield `${site.name} crowds water, a road or a town.`;
  }
}

function isFlooded(world: World, { x, y, radius }: Settlement): boolean {
  const offsets = Array.from({ length: SOUNDINGS + 1 }, (_, i) => radius * (2 * i / SOUNDINGS - 1));
  return offsets.some((across) => offsets.some((down) => shoreAt(world, x + across, y + down) <= 0));
}

/** The cells that can be reached from the start without swimming. */
function walkable(world: World, content: ContinentContent): Uint8Array {
  const passable = world.biomeIds.map((id) => entry(content.biomes, id).travel !== undefined);
  const deep = new Uint8Array(CELLS);
  for (const segment of world.rivers.flatMap(segmentsOf)) {
    if (segment.width0 >= DEEP_RIVER_WIDTH) walk(segment, 2, (x, y) => deep[cellUnder(x, y)] = 1);
  }
  // A deep river can be crossed by a bridge, and nowhere else.
  for (const { x, y } of world.crossings) deep[cellUnder(x, y)] = 0;
  const reached = new Uint8Array(CELLS);
  flood(cellUnder(world.start.x, world.start.y), (cell) => !deep[cell] && passable[world.biome[cell]!]!, reached);
  return reached;
}
