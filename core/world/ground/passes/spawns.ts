/**
 * Hostile creatures. They are placed by the land as the seed made it and before anything grows, so no later change of
 * biome moves them or alters their ids.
 */
import { contains, nearestTile, type Point, type Rect } from "../../../math/grid.ts";
import { below, hashAt, mixText, pickOne, pickWeighted, unit } from "../../../math/hash.ts";
import { sequence, streamKey } from "../../../math/seed.ts";
import { gapTo, roadsNear } from "../../continent/lines.ts";
import { biomeTileAt } from "../../continent/sample.ts";
import type { Site } from "../../continent/world.ts";
import { WORLD_TILE, worldTileAt } from "../../scale.ts";
import type { Spawn } from "../../tiles/chunk.ts";
import type { SpawnTableDef } from "../../tiles/content.ts";
import { passageOf } from "../../tiles/passage.ts";
import { eachTile, everyTile, grown, keepOpen, type Plot, Use } from "../../tiles/plot.ts";
import { townArea } from "../../town/plan.ts";
import type { Land } from "../land.ts";

/** No hostile starts within this many tiles of a town. */
const TOWN_PEACE = 30;
/** The chance of a group in a world tile whose `encounters` is at its highest. */
const WILD_CHANCE = 0.12;
/** The chance of an ambush in a world tile that a road crosses, in the tamest country and in the wildest. */
const AMBUSH_CHANCE = { least: 0.017, most: 0.05 };
/** Wild animals keep this many tiles from a road, which is what makes roads the safer way. */
const ROAD_SHYNESS = 24;
/** The side of the largest creature, in tiles. */
const BODY = 2;
/** How far a creature may be moved to find room. The guards of a site near a town go furthest, to keep its peace. */
const SPREAD = 16;

interface Haunt extends Point {
  readonly id: string;
  readonly tables: readonly SpawnTableDef[];
}

/** The group that stands above a site. */
export function guardsId(site: string): string {
  return `guard:${site}`;
}

export function placeHostiles(land: Land, plot: Plot, dangerZone: number, sites: readonly Site[]): Spawn[] {
  const haunts = sites.map((site): Haunt => ({ ...site, id: guardsId(site.id), tables: guardTables(land, site) }));
  for (let y = plot.y; y < plot.y + plot.height; y += WORLD_TILE) {
    for (let x = plot.x; x < plot.x + plot.width; x += WORLD_TILE) {
      const haunt = hauntIn(land, plot, { x, y, width: WORLD_TILE, height: WORLD_TILE });
      if (haunt) haunts.push(haunt);
    }
  }
  const taken = new Set<number>();
  return haunts.flatMap((haunt) => placeGroup(land, plot, dangerZone, haunt, taken));
}

function tablesFor({ world, content, firstBiomeOf }: Land, where: SpawnTableDef["where"], at: Point): SpawnTableDef[] {
  const biome = firstBiomeOf(biomeTileAt(world, at.x, at.y)).id;
  return [...content.spawn_tables.values()].filter((table) =>
    table.where === where && (table.biomes.length === 0 || table.biomes.includes(biome))
  );
}

function guardTables(land: Land, site: Site): SpawnTableDef[] {
  const tables = tablesFor(land, "site", site);
  const own = tables.filter((table) => table.sites.includes(site.kind));
  return own.length > 0 ? own : tables.filter((table) => table.sites.length === 0);
}

/** Where a group lurks in one world tile, if any does. */
function hauntIn(land: Land, plot: Plot, area: Rect): Haunt | undefined {
  const { world } = land;
  const worldTile = worldTileAt(area.x, area.y);
  const wildness = world.encounters[worldTile]! / 255;
  const next = sequence(hashAt(streamKey(world.seed, "ground.haunts"), area.x, area.y));
  if (unit(next()) < AMBUSH_CHANCE.least + (AMBUSH_CHANCE.most - AMBUSH_CHANCE.least) * wildness) {
    const road: Point[] = [];
    eachTile(plot, area, (cell, x, y) => plot.use[cell] === Use.Way && road.push({ x, y }));
    const at = pickOne(next(), road);
    if (at) return { ...at, id: `road:${worldTile}`, tables: tablesFor(land, "road", at) };
  }
  if (unit(next()) >= WILD_CHANCE * wildness) return undefined;
  const at = { x: area.x + below(next(), area.width), y: area.y + below(next(), area.height) };
  if (gapTo(roadsNear(world, grown(area, ROAD_SHYNESS)), at.x, at.y) < ROAD_SHYNESS) return undefined;
  return { ...at, id: `wild:${worldTile}`, tables: tablesFor(land, "wild", at) };
}

function placeGroup(land: Land, plot: Plot, dangerZone: number, haunt: Haunt, taken: Set<number>): Spawn[] {
  const next = sequence(mixText(streamKey(land.world.seed, "ground.groups"), haunt.id));
  const band = pickWeighted(next(), haunt.tables, (table) => table.weight)?.zones[dangerZone];
  if (!band) return [];
  const [fewest, most] = band.size;
  // The lower of two rolls, so that small groups are the usual ones.
  const size = fewest + Math.min(below(next(), most - fewest + 1), below(next(), most - fewest + 1));
  const followers = band.templates.length > 1 ? band.templates.slice(1) : band.templates;
  const spawns: Spawn[] = [];
  for (let i = 0; i < size; i++) {
    const wish = { x: haunt.x + below(next(), 5) - 2, y: haunt.y + below(next(), 5) - 2 };
    const at = nearestTile(wish, SPREAD, (tile) => hasRoom(land, plot, tile, taken));
    if (!at) break;
    eachTile(plot, bodyAt(at), (cell) => {
      taken.add(cell);
      keepOpen(plot, cell);
    });
    const template = i === 0 ? band.templates[0]! : followers[(i - 1) % followers.length]!;
    spawns.push({ id: `${haunt.id}:${i}`, template, group: haunt.id, ...at });
  }
  return spawns;
}

function bodyAt({ x, y }: Point): Rect {
  return { x, y, width: BODY, height: BODY };
}

function hasRoom({ world, firstBiomeOf }: Land, plot: Plot, tile: Point, taken: ReadonlySet<number>): boolean {
  const isOpen = (cell: number) => {
    const use = plot.use[cell];
    if (use === Use.Built) return plot.fixture[cell] === 0 && passageOf(plot.surface[cell]!, undefined) === "free";
    return use === Use.Wild || use === Use.Cleared;
  };
  const body = bodyAt(tile);
  return everyTile(plot, body, (cell) => !taken.has(cell) && isOpen(cell)) &&
    firstBiomeOf(biomeTileAt(world, tile.x, tile.y)).travel !== undefined &&
    !world.sites.some((site) => contains(body, site.x, site.y)) &&
    !world.settlements.some((town) => contains(grown(townArea(town), TOWN_PEACE + BODY), tile.x, tile.y));
}
