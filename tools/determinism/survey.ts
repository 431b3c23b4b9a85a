/** Fingerprints of all that a seed generates. */
import { digest } from "../../core/math/digest.ts";
import type { Point } from "../../core/math/grid.ts";
import { type Content, newGame, stateHash, type World } from "../../core/mod.ts";
import { Census } from "../../core/society/people/census.ts";
import { Ground } from "../../core/world/ground/ground.ts";
import { CHUNK_SIZE, MAP_SIZE, WORLD_TILE } from "../../core/world/scale.ts";
import { frozenDungeons } from "../dungeon/frozen.ts";
import { chunkHash } from "../ground/chunk_hash.ts";

/** By the name of each part, in the order of making, its hash and perhaps some words on what it holds. */
export type Parts = Readonly<Record<string, string>>;

type Part = readonly [name: string, fingerprint: string];

/** One town of each tier, beginning with the first town. */
function sampleTowns({ settlements }: World): World["settlements"] {
  return settlements.filter((town) => settlements.find(({ tier }) => tier === town.tier) === town);
}

function* worldParts(world: World): Generator<Part> {
  for (const [stage, hash] of Object.entries(world.stageHashes)) yield [`world stage ${stage}`, hash];
  const { settlements, sites, rivers, roads } = world;
  const holds =
    `${settlements.length} settlements, ${sites.length} sites, ${rivers.length} rivers, ${roads.length} roads`;
  yield ["world", `${digest(world)} ${holds}`];
}

function hashAt(ground: Ground, { x, y }: Point): string {
  return chunkHash(ground, ground.chunk(Math.floor(x / CHUNK_SIZE), Math.floor(y / CHUNK_SIZE)));
}

/** A tile of each biome, and the first crossing and site of each kind. */
function* wildParts(ground: Ground): Generator<Part> {
  const { biome, biomeIds, crossings, sites } = ground.world;
  for (const [code, id] of biomeIds.entries()) {
    const cell = Math.max(biome.indexOf(code, biome.length / 2), biome.indexOf(code));
    if (cell < 0) continue;
    const tile = { x: cell % MAP_SIZE * WORLD_TILE, y: Math.floor(cell / MAP_SIZE) * WORLD_TILE };
    yield [`chunk of ${id}`, hashAt(ground, tile)];
  }
  for (const [kind, [first]] of Map.groupBy([...crossings, ...sites], ({ kind }) => kind)) {
    yield [`chunk at a ${kind}`, hashAt(ground, first!)];
  }
}

function* townParts(content: Content, ground: Ground): Generator<Part> {
  const census = new Census(content, ground, {});
  for (const town of sampleTowns(ground.world)) {
    const { plan, residents } = census.folkOf(town.id);
    const holds = `${town.name}, ${plan.buildings.length} buildings`;
    yield [`town ${town.id}`, `${digest([plan, hashAt(ground, town)])} ${holds}`];
    yield [`people of ${town.id}`, `${digest(residents)} ${residents.length} residents`];
  }
  yield ["travellers", `${digest(census.travellers)} ${census.travellers.length} people`];
}

function* dungeonParts(ground: Ground): Generator<Part> {
  for (const [kind, dungeons] of Map.groupBy(frozenDungeons(ground), ({ kind }) => kind)) {
    const floors = dungeons.flatMap(({ floors }) => floors);
    const hash = digest([dungeons, floors.map((floor) => hashAt(ground, floor))]);
    yield [`dungeons of kind ${kind}`, `${hash} ${dungeons.length} dungeons, ${floors.length} floors`];
  }
}

export function survey(world: World, content: Content): Parts {
  const ground = new Ground(world, content);
  const [[species], [calling]] = [content.species.keys(), content.classes.keys()];
  return Object.fromEntries([
    ...worldParts(world),
    ...wildParts(ground),
    ...townParts(content, ground),
    ...dungeonParts(ground),
    ["new game", stateHash(newGame(content, world, { name: "Rover", species: species!, class: calling! }))],
  ]);
}
