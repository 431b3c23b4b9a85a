/** What the party sees, and what it remembers seeing. */
import { type Body, type Rect, tilesOf } from "../math/grid.ts";
import { fieldOfView, type TileMask } from "../math/sight.ts";
import { type Creature, isAlive } from "../rules/creature.ts";
import { canSee, SIGHT_RADIUS } from "../rules/scene.ts";
import { notices } from "../rules/senses.ts";
import { CHUNK_SIZE } from "../world/scale.ts";
import { boardOf, type Game, heroOf } from "./game.ts";

/** Beyond this many chunks of remembered ground, the longest known is forgotten. */
const MAX_EXPLORED_CHUNKS = 600;

/** Outside a fight the party keeps together, and sees what the hero does. Even a beaten one watches how its fight ends. */
function lookouts(game: Game): Creature[] {
  const { fight, creatures } = game.state;
  const living = fight?.order.map(({ id }) => creatures[id]!).filter((one) => one.side === "party" && isAlive(one));
  return living?.length ? living : [heroOf(game)];
}

export function partySees(game: Game, body: Body): boolean {
  return lookouts(game).some((member) => canSee(boardOf(game), member.at, body));
}

export function perceives(game: Game, creature: Creature): boolean {
  const scene = { content: game.content, board: boardOf(game) };
  return creature.side === "party" || lookouts(game).some((member) => notices(scene, member, creature));
}

export function sightOf(game: Game, viewers: readonly Creature[]): TileMask {
  const board = boardOf(game);
  return fieldOfView(viewers.flatMap(({ at }) => tilesOf(at)), SIGHT_RADIUS, (x, y) => board.isOpaque(x, y));
}

export function partySight(game: Game): TileMask {
  return game.sight ??= sightOf(game, lookouts(game));
}

/** Visits the part of an area in each chunk, giving each tile's index in the area and its bit in the chunk. */
function overChunks(area: Rect, inChunk: (key: string) => ((index: number, bit: number) => void) | undefined): void {
  const first = (tiles: number) => Math.floor(tiles / CHUNK_SIZE) * CHUNK_SIZE;
  for (let top = first(area.y); top < area.y + area.height; top += CHUNK_SIZE) {
    for (let left = first(area.x); left < area.x + area.width; left += CHUNK_SIZE) {
      const visit = inChunk(`${left / CHUNK_SIZE},${top / CHUNK_SIZE}`);
      if (!visit) continue;
      const right = Math.min(area.x + area.width, left + CHUNK_SIZE);
      const bottom = Math.min(area.y + area.height, top + CHUNK_SIZE);
      for (let y = Math.max(area.y, top); y < bottom; y++) {
        for (let x = Math.max(area.x, left); x < right; x++) {
          visit((y - area.y) * area.width + x - area.x, (y - top) * CHUNK_SIZE + x - left);
        }
      }
    }
  }
}

/** In a fight most of the party has not stirred since the last command, and has nothing new to remember. */
export function rememberSight(game: Game): void {
  const { fight } = game.state;
  const stirred = ({ id }: Creature) =>
    game.events.some((event) => "to" in event && "who" in event && event.who === id);
  const viewers = fight && lookouts(game).filter(stirred);
  if (viewers?.length === 0) return;
  remember(game, viewers ? sightOf(game, viewers) : partySight(game));
}

export function remember({ state: { explored } }: Game, sight: TileMask): void {
  overChunks(sight, (key) => {
    if (!explored[key]) {
      for (const old of Object.keys(explored).slice(0, -MAX_EXPLORED_CHUNKS)) delete explored[old];
    }
    const bits = explored[key] ??= new Uint8Array(CHUNK_SIZE * CHUNK_SIZE / 8);
    return (index, bit) => bits[bit >> 3]! |= sight.flags[index]! << (bit & 7);
  });
}

/** The tiles of an area that the party has ever seen. */
export function remembered(game: Game, area: Rect): TileMask {
  const flags = new Uint8Array(area.width * area.height);
  overChunks(area, (key) => {
    const bits = game.state.explored[key];
    return bits && ((index, bit) => flags[index] = bits[bit >> 3]! >> (bit & 7) & 1);
  });
  return { ...area, flags };
}
