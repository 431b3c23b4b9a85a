/** Where there is something to gather. It all follows from the seed and the ground, and only what is spent is stored. */
import { contains, type Point, type Rect, samePoint } from "../../math/grid.ts";
import { hashAt, unit } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { calendar } from "../../world/clock.ts";
import type { Chunk } from "../../world/tiles/chunk.ts";
import { isWater, passageOf } from "../../world/tiles/passage.ts";
import { CHUNK_SIZE } from "../../world/scale.ts";
import { isUnderground } from "../../world/underground.ts";
import type { Game } from "../game.ts";
import type { NodeDef } from "./content.ts";
import type { Spent } from "./state.ts";

export interface GatheringNode {
  readonly at: Point;
  readonly def: NodeDef;
}

/** A chunk is made afresh whenever its ground changes, so what is known of one cannot go stale. */
const surveyed = new WeakMap<Chunk, GatheringNode[]>();

/** It looks no further than the cell's own chunk, so as not to have the next one made. */
function isBesideBank({ ground }: Game, { surface, fixture }: Chunk, cell: number): boolean {
  const column = cell % CHUNK_SIZE;
  const beside = [
    cell - CHUNK_SIZE,
    column > 0 ? cell - 1 : -1,
    column < CHUNK_SIZE - 1 ? cell + 1 : -1,
    cell + CHUNK_SIZE,
  ];
  return beside.some((other) => {
    const footing = surface[other];
    return footing !== undefined && !isWater(footing) &&
      passageOf(footing, ground.fixtureOf(fixture[other]!)) !== "blocked";
  });
}

function isAtHome({ ground }: Game, def: NodeDef, chunk: Chunk, { x, y }: Point): boolean {
  return def.depth !== (isUnderground({ x, y }) ? "surface" : "underground") && chunk.dangerZone >= def.danger &&
    (def.biomes.length === 0 || def.biomes.includes(ground.biomeAt(x, y).id)) &&
    (def.in_towns || !ground.settlementAt(x, y));
}

function survey(game: Game, chunk: Chunk): GatheringNode[] {
  const key = streamKey(game.world.seed, "nodes");
  const defs = [...game.content.nodes.values()];
  /** By fixture code, or for a bare tile by its surface, counted down from -1. */
  const kinds = new Map<number, NodeDef[]>();
  const nodes: GatheringNode[] = [];
  for (let cell = 0; cell < chunk.surface.length; cell++) {
    const [code, surface] = [chunk.fixture[cell]!, chunk.surface[cell]!];
    let suited = kinds.get(code || -1 - surface);
    if (!suited) {
      const fixture = game.ground.fixtureOf(code);
      suited = defs.filter((def) => fixture ? def.fixtures.includes(fixture.id) : def.surfaces.includes(surface));
      kinds.set(code || -1 - surface, suited);
    }
    if (suited.length === 0 || code === 0 && !isBesideBank(game, chunk, cell)) continue;
    const at = {
      x: chunk.chunkX * CHUNK_SIZE + cell % CHUNK_SIZE,
      y: chunk.chunkY * CHUNK_SIZE + Math.floor(cell / CHUNK_SIZE),
    };
    let left = unit(hashAt(key, at.x, at.y));
    if (left >= suited.reduce((total, { share }) => total + share, 0)) continue;
    const def = suited.find((def) => isAtHome(game, def, chunk, at) && (left -= def.share) < 0);
    if (def) nodes.push({ at, def });
  }
  return nodes;
}

/** Those that are in season, whether or not they are spent. */
export function nodesIn(game: Game, area: Rect): GatheringNode[] {
  const { season } = calendar(game.state.clock);
  const found: GatheringNode[] = [];
  for (let chunkY = Math.floor(area.y / CHUNK_SIZE); chunkY * CHUNK_SIZE < area.y + area.height; chunkY++) {
    for (let chunkX = Math.floor(area.x / CHUNK_SIZE); chunkX * CHUNK_SIZE < area.x + area.width; chunkX++) {
      const chunk = game.ground.chunk(chunkX, chunkY);
      if (!surveyed.has(chunk)) surveyed.set(chunk, survey(game, chunk));
      for (const node of surveyed.get(chunk)!) {
        const { at, def: { seasons } } = node;
        if (contains(area, at.x, at.y) && (seasons.length === 0 || seasons.includes(season))) found.push(node);
      }
    }
  }
  return found;
}

export function lastGathered({ state }: Game, at: Point): Spent | undefined {
  return state.crafts.spent.find((spent) => samePoint(spent, at));
}

/** It is 0 for a node that is ready. */
export function secondsToRegrow(game: Game, at: Point): number {
  return Math.max(0, (lastGathered(game, at)?.until ?? 0) - game.state.clock);
}
