import { type Body, distance } from "../../math/grid.ts";
import { inSight } from "../../math/sight.ts";
import { areFoes, type Creature, isUp } from "../creature.ts";
import { type Board, type Scene, SIGHT_RADIUS } from "../scene.ts";
import type { Term } from "../tally.ts";

export type Cover = "half" | "three_quarters";

export const COVER_TERMS: Readonly<Record<Cover, Term>> = {
  half: { label: "Half cover", value: -2 },
  three_quarters: { label: "Three-quarter cover", value: -5 },
};
export const BACK_ROW: Term = { label: "Back row", value: -2 };

/**
 * What stands in the best line to a target. The attacker leans round whatever is beside them alone, and a Large or
 * Huge target gets one step less.
 */
export function coverBetween(board: Board, from: Body, to: Body): Cover | undefined {
  if (distance(from, to) <= 1) return undefined;
  const isBarredBy = (least: Cover) =>
    !inSight(from, to, SIGHT_RADIUS, (x, y) => {
      if (board.isOpaque(x, y)) return true;
      const cover = board.fixtureAt(x, y)?.cover;
      if (!cover || cover === "half" && least !== "half") return false;
      const gap = distance(to, { x, y });
      return gap > 0 && (gap === 1 || distance(from, { x, y }) > 1);
    });
  if (!isBarredBy("half")) return undefined;
  const big = (to.span ?? 1) > 1;
  if (isBarredBy("three_quarters")) return big ? "half" : "three_quarters";
  return big ? undefined : "half";
}

/** Whether a blow has to reach past another foe. */
export function reachesPastFoe({ creatures }: Pick<Scene, "creatures">, self: Creature, target: Creature): boolean {
  if (distance(self.at, target.at) <= 1) return false;
  const front = creatures.filter((other) => other !== target && areFoes(self, other) && isUp(other));
  return !inSight(self.at, target.at, SIGHT_RADIUS, (x, y) => front.some(({ at }) => distance(at, { x, y }) === 0));
}
