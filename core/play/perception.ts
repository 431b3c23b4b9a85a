/** What the party sees, and what it remembers seeing. */
import { type Body, contains, enclosing, type Point, type Rect, tilesOf } from "../math/grid.ts";
import { fieldOfView, maskHas, type TileMask } from "../math/sight.ts";
import { type Creature, isAlive } from "../rules/creature.ts";
import { hasLine, leastSight, seesSpot, SIGHT_RADIUS } from "../rules/scene.ts";
import { notices } from "../rules/senses.ts";
import { grown } from "../world/ground/plot.ts";
import { CHUNK_SIZE } from "../world/scale.ts";
import { overGlows } from "../world/sky/lamplight.ts";
import { isUnderground } from "../world/underground.ts";
import { boardOf, type Game, heroOf } from "./game.ts";
import { weatherOver } from "./sky/weather.ts";

/** Beyond this many chunks of remembered ground, the longest known is forgotten. */
const MAX_EXPLORED_CHUNKS = 600;

/** Outside a fight the party keeps together, and sees what the hero does. Even a beaten one watches how its fight ends. */
function lookouts(game: Game): Creature[] {
  const { fight, creatures } = game.state;
  const living = fight?.order.map(({ id }) => creatures[id]!).filter((one) => one.side === "party" && isAlive(one));
  return living?.length ? living : [heroOf(game)];
}

/** Of a spot, as the fog on the screen has it. For a creature, ask `perceives`. */
export function partySees(game: Game, body: Body): boolean {
  return lookouts(game).some((member) => seesSpot(boardOf(game), member.at, body));
}

export function perceives(game: Game, creature: Creature): boolean {
  const scene = { content: game.content, board: boardOf(game) };
  return creature.side === "party" || lookouts(game).some((member) => notices(scene, member, creature));
}

export function sightOf(game: Game, viewers: readonly Creature[]): TileMask {
  const board = boardOf(game);
  const eyes = viewers.flatMap(({ at }) => tilesOf(at));
  const least = leastSight(board, eyes[0]!);
  const near = fieldOfView(eyes, least, (x, y) => board.isOpaque(x, y));
  if (least === SIGHT_RADIUS) return near;

  // Further off, only what is lit or under the same roof can be seen.
  const sight = widened(near, SIGHT_RADIUS - least);
  const look = (x: number, y: number, sees: (eye: Body, tile: Point) => boolean) => {
    const index = (y - sight.y) * sight.width + x - sight.x;
    if (!contains(sight, x, y) || sight.flags[index]) return;
    if (viewers.some(({ at }) => sees(at, { x, y }))) sight.flags[index] = 1;
  };
  const far = isUnderground(eyes[0]!) ? SIGHT_RADIUS : weatherOver(game).sight;
  const seesLit = (eye: Body, tile: Point) => hasLine(board, eye, tile, far);
  if (far > least) overGlows(game.ground, enclosing(eyes, far), (x, y) => look(x, y, seesLit));
  for (const room of new Set(far < SIGHT_RADIUS ? eyes.map(({ x, y }) => game.ground.buildingAt(x, y)) : [])) {
    for (let i = 0; room && i < room.width * room.height; i++) {
      look(room.x + i % room.width, room.y + Math.floor(i / room.width), (eye, tile) => seesSpot(board, eye, tile));
    }
  }
  return sight;
}

function widened(mask: TileMask, margin: number): TileMask {
  const area = grown(mask, margin);
  const flags = new Uint8Array(area.width * area.height);
  for (let row = 0; row < mask.height; row++) {
    flags.set(mask.flags.subarray(row * mask.width, (row + 1) * mask.width), (row + margin) * area.width + margin);
  }
  return { ...area, flags };
}

/** The party's sight, and the tiles of those of some creatures in view whom only the shine of their eyes gives away. */
export function sightWith(game: Game, seen: readonly Creature[]): TileMask {
  const sight = partySight(game);
  const shining = seen.filter(({ at }) => !maskHas(sight, at.x, at.y)).map(({ at }) => tilesOf(at))
    .filter((tiles) => !tiles.some(({ x, y }) => maskHas(sight, x, y))).flat();
  if (shining.length === 0) return sight;
  const flags = sight.flags.slice();
  for (const { x, y } of shining) if (contains(sight, x, y)) flags[(y - sight.y) * sight.width + x - sight.x] = 1;
  return { ...sight, flags };
}

export function partySight(game: Game): TileMask {
  return game.sight ??= sightOf(game, lookouts(game));
}

/** A run of tiles along a row within one chunk: where it starts in an area, where in the chunk, and its length. */
type Run = (index: number, bit: number, tiles: number) => void;

/** Visits the part of an area in each chunk, row by row. */
function overChunks(area: Rect, inChunk: (key: string) => Run | undefined): void {
  const first = (tiles: number) => Math.floor(tiles / CHUNK_SIZE) * CHUNK_SIZE;
  for (let top = first(area.y); top < area.y + area.height; top += CHUNK_SIZE) {
    for (let left = first(area.x); left < area.x + area.width; left += CHUNK_SIZE) {
      const visit = inChunk(chunkKey(left, top));
      if (!visit) continue;
      const x = Math.max(area.x, left);
      const tiles = Math.min(area.x + area.width, left + CHUNK_SIZE) - x;
      const bottom = Math.min(area.y + area.height, top + CHUNK_SIZE);
      for (let y = Math.max(area.y, top); y < bottom; y++) {
        visit((y - area.y) * area.width + x - area.x, (y - top) * CHUNK_SIZE + x - left, tiles);
      }
    }
  }
}

function chunkKey(x: number, y: number): string {
  return `${Math.floor(x / CHUNK_SIZE)},${Math.floor(y / CHUNK_SIZE)}`;
}

function bitAt(bits: Uint8Array, bit: number): number {
  return bits[bit >> 3]! >> (bit & 7) & 1;
}

/** In a fight most of the party has not stirred since the last command, and has nothing new to remember. */
export function rememberSight(game: Game): void {
  const { fight } = game.state;
  const stirred = ({ id }: Creature) =>
    game.events.some((event) => "to" in event && "who" in event && event.who === id);
  const isUnderWay = fight && !game.events.some(({ type }) => type === "fight_began");
  const viewers = isUnderWay ? lookouts(game).filter(stirred) : undefined;
  if (viewers?.length === 0) return;
  remember(game, viewers ? sightOf(game, viewers) : partySight(game));
}

function newRecord({ state: { explored } }: Game, key: string): Uint8Array {
  for (const old of Object.keys(explored).slice(0, -MAX_EXPLORED_CHUNKS)) delete explored[old];
  return explored[key] = new Uint8Array(CHUNK_SIZE * CHUNK_SIZE / 8);
}

/** A chunk gets a record only once a tile of it is seen, since each new record may push out an old one. */
export function remember(game: Game, sight: TileMask): void {
  const { flags } = sight;
  overChunks(sight, (key) => {
    let bits = game.state.explored[key];
    return (index, first, tiles) => {
      for (let bit = first; bit < first + tiles; bit++) {
        if (flags[index + bit - first]) (bits ??= newRecord(game, key))[bit >> 3]! |= 1 << (bit & 7);
      }
    };
  });
}

/** The tiles of an area that the party has ever seen. */
export function remembered(game: Game, area: Rect): TileMask {
  const flags = new Uint8Array(area.width * area.height);
  overChunks(area, (key) => {
    const bits = game.state.explored[key];
    return bits && ((index, bit, tiles) => {
      for (let i = 0; i < tiles; i++) flags[index + i] = bitAt(bits, bit + i);
    });
  });
  return { ...area, flags };
}

export function isRemembered({ state }: Game, { x, y }: Point): boolean {
  const bits = state.explored[chunkKey(x, y)];
  return bits !== undefined && bitAt(bits, (y & CHUNK_SIZE - 1) * CHUNK_SIZE + (x & CHUNK_SIZE - 1)) === 1;
}
