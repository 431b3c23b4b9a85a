/** What the party sees. */
import { type Body, contains, enclosing, type Point, tilesOf } from "../../math/grid.ts";
import { fieldOfView, maskHas, type TileMask } from "../../math/sight.ts";
import { type Creature, isAlive } from "../../rules/creature.ts";
import { hasLine, leastSight, seesSpot, SIGHT_RADIUS } from "../../rules/scene.ts";
import { notices } from "../../rules/senses.ts";
import { grown } from "../../world/tiles/plot.ts";
import { overGlows } from "../../world/sky/lamplight.ts";
import { isUnderground } from "../../world/underground.ts";
import { type Game, heroOf } from "../game.ts";
import { weatherOver } from "../sky/weather.ts";
import { boardOf } from "./board.ts";

/** Outside a fight the party keeps together, and sees what the hero does. Even a beaten one watches how its fight ends. */
export function lookouts(game: Game): Creature[] {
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
