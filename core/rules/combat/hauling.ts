/** Changing places with a fallen friend, without which one body in a doorway would shut the rest out of the fight. */
import { distance, type Point } from "../../math/grid.ts";
import type { Terrain } from "../../math/path.ts";
import { areAllies, type Creature, isAlive, isUp } from "../creature.ts";
import { isOpen, stepCosts } from "../footing.ts";
import type { Scene } from "../scene.ts";

/** What it multiplies the cost of the step by. */
const HAUL_COST = 3;

function fallenFriends({ creatures }: Scene, mover: Creature): Creature[] {
  return mover.summoned ? [] : creatures.filter((other) => !isUp(other) && isAlive(other) && areAllies(mover, other));
}

/** Whoever a step would have to haul out of the way. */
export function hauledAt(scene: Scene, mover: Creature, { x, y }: Point): Creature | undefined {
  return fallenFriends(scene, mover).find(({ at }) => distance(at, { x, y }) === 0);
}

/** The cost of each step of a walk in a fight. */
export function walkCosts(scene: Scene, mover: Creature): Terrain["cost"] {
  const [plain, fallen] = [stepCosts(scene, mover), fallenFriends(scene, mover)];
  if (fallen.length === 0) return plain;
  const { content, board, creatures } = scene;
  const cleared = stepCosts({ content, board, creatures: creatures.filter((one) => !fallen.includes(one)) }, mover);
  return (x, y) => {
    const cost = plain(x, y);
    return isOpen(cost) || !isOpen(cleared(x, y)) ? cost : HAUL_COST * cleared(x, y);
  };
}
