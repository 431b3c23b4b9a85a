/** Where a body fits, and what it costs to step there. */
import { nearestTile, type Point, type Rect } from "../math/grid.ts";
import { TAKEN, type Terrain, WALL } from "../math/path.ts";
import { levelAt } from "../world/underground.ts";
import type { Creature, Footing } from "./creature.ts";
import { hasFlag } from "./effects/influences.ts";
import type { Board, Scene } from "./scene.ts";
import { sheetOf } from "./sheet.ts";
import { SIZE_RULES } from "./size.ts";

const SLOW_COST = 2;
const SQUEEZE_COST = 2;
/** A diagonal costs one tile. This hair more only makes the straightest of equal paths win. */
const DIAGONAL_TIE_BREAK = 1.001;

type Surroundings = Pick<Scene, "content" | "board" | "creatures">;

export function fullSpan(scene: Pick<Scene, "content">, creature: Creature): number {
  return SIZE_RULES[sheetOf(scene.content, creature.build).size].span;
}

export function isSqueezing(scene: Pick<Scene, "content">, creature: Creature): boolean {
  return creature.at.span < fullSpan(scene, creature);
}

/** The cost of the worst ground under a square. */
function groundCost(board: Board, x: number, y: number, span: number, slowCost: number): number {
  let cost = 1;
  for (let dy = 0; dy < span; dy++) {
    for (let dx = 0; dx < span; dx++) {
      const passage = board.passageAt(x + dx, y + dy);
      if (passage === "blocked") return WALL;
      if (passage === "slow") cost = slowCost;
    }
  }
  return cost;
}

/** The living who are in the mover's way. The dead can be walked over. */
function obstacles(scene: Surroundings, mover: Creature): Footing[] {
  return scene.creatures.filter((other) => other.id !== mover.id && other.life.state !== "dead")
    .map(({ at: { x, y, level, span } }) => ({ x, y, level, span }));
}

function costOf(board: Board, others: readonly Footing[], x: number, y: number, span: number, slowCost = 1): number {
  const cost = groundCost(board, x, y, span, slowCost);
  if (cost === WALL) return cost;
  // Every search asks this of every tile and body, which is too often for `distance` and its many kinds of argument.
  for (const other of others) {
    if (x < other.x + other.span && other.x < x + span && y < other.y + other.span && other.y < y + span) return TAKEN;
  }
  return cost;
}

export function isOpen(cost: number): boolean {
  return cost !== WALL && cost !== TAKEN;
}

/** The cost for a creature to step to each tile. A big body that does not fit squeezes down by one tile's width. */
export function stepCosts(scene: Surroundings, mover: Creature): Terrain["cost"] {
  const span = fullSpan(scene, mover);
  const others = obstacles(scene, mover);
  const slowCost = hasFlag(scene.content, mover, "sure_footed") ? 1 : SLOW_COST;
  return (x, y) => {
    const cost = costOf(scene.board, others, x, y, span, slowCost);
    if (span === 1 || isOpen(cost)) return cost;
    const squeezed = costOf(scene.board, others, x, y, span - 1, slowCost);
    return isOpen(squeezed) ? squeezed * SQUEEZE_COST : squeezed;
  };
}

export function terrainFor(scene: Surroundings, mover: Creature, bounds: Rect): Terrain {
  return { bounds, cost: stepCosts(scene, mover), diagonal: DIAGONAL_TIE_BREAK, cheapest: 1 };
}

/** How a creature would stand on a tile that it can step to. */
export function footingAt(scene: Surroundings, mover: Creature, { x, y }: Point): Footing {
  const span = fullSpan(scene, mover);
  const fits = span === 1 || isOpen(costOf(scene.board, obstacles(scene, mover), x, y, span));
  return { x, y, level: levelAt({ x, y }), span: fits ? span : span - 1 };
}

/** The acceptable free place nearest to a point, within so many tiles of it. */
export function footingNear(
  scene: Surroundings,
  mover: Creature,
  point: Point,
  radius: number,
  accept: (tile: Point) => boolean = () => true,
): Footing | undefined {
  const cost = stepCosts(scene, mover);
  const tile = nearestTile(point, radius, (tile) => isOpen(cost(tile.x, tile.y)) && accept(tile));
  return tile && footingAt(scene, mover, tile);
}
