/** Finding room for a creature. */
import type { Point } from "../../math/grid.ts";
import type { Creature, Footing } from "../../rules/creature.ts";
import { footingAt, footingNear, fullSpan } from "../../rules/footing.ts";
import type { Scene } from "../../rules/scene.ts";
import { isUnderground } from "../../world/underground.ts";
import { withinSteps } from "./footways.ts";

/**
 * The acceptable free place nearest to a point. A big body goes a little further rather than squeeze. Under the ground
 * it is never beyond a wall.
 */
export function roomNear(
  scene: Scene,
  creature: Creature,
  point: Point,
  radius: number,
  accept: (tile: Point) => boolean = () => true,
): Footing | undefined {
  const span = fullSpan(scene, creature);
  const isJoined = isUnderground(point) ? withinSteps(scene.board, point, radius) : () => true;
  const isFit = (tile: Point) => isJoined(tile) && accept(tile);
  const isRoomy = (tile: Point) => footingAt(scene, creature, tile).span === span && isFit(tile);
  return span > 1 && footingNear(scene, creature, point, Math.min(radius, span), isRoomy) ||
    footingNear(scene, creature, point, radius, isFit);
}

/** Puts a creature on the acceptable free tile nearest to a point. Returns false when there is none in range. */
export function placeNear(
  scene: Scene,
  creature: Creature,
  point: Point,
  radius: number,
  accept?: (tile: Point) => boolean,
): boolean {
  const footing = roomNear(scene, creature, point, radius, accept);
  if (footing) creature.at = footing;
  return footing !== undefined;
}
