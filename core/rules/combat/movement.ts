import { around, type Point } from "../../math/grid.ts";
import { explore, type Reach } from "../../math/path.ts";
import type { Creature } from "../creature.ts";
import { footingAt, isSqueezing, stepCosts, terrainFor } from "../footing.ts";
import type { Battle, Scene } from "../scene.ts";
import type { Attack } from "../sheet.ts";
import { type AttackOdds, attackOdds, checkReach } from "./attack.ts";

/** Everywhere that a creature can walk with so many tiles of movement. */
export function reachOf(scene: Scene, mover: Creature, movement: number): Reach {
  // The half tile is room for the tie-break on diagonals.
  return explore(terrainFor(scene, mover, around(mover.at, movement)), mover.at, movement + 0.5);
}

export function stepTo(scene: Scene, mover: Creature, tile: Point): void {
  const from = mover.at;
  mover.at = footingAt(scene, mover, tile);
  scene.emit({ type: "moved", who: mover.id, from, to: mover.at });
}

/** A squeezing body takes its full size again once whoever was crowding it has gone. */
export function spreadOut(scene: Scene, mover: Creature): void {
  if (footingAt(scene, mover, mover.at).span > mover.at.span) stepTo(scene, mover, mover.at);
}

/** Walks a path that `reachOf` gave, paying for each step. */
export function walk(battle: Battle, mover: Creature, path: readonly Point[]): void {
  const cost = stepCosts(battle, mover);
  for (const tile of path) {
    battle.fight.turn.movement -= cost(tile.x, tile.y);
    stepTo(battle, mover, tile);
  }
}

/** An attack, and the walk that comes before it. */
export interface Approach {
  readonly path: readonly Point[];
  readonly odds: AttackOdds;
}

/** The shortest walk within `reach` after which an attack is possible, not counting tiles to squeeze into if there are others. */
export function approach(
  scene: Scene,
  self: Creature,
  attack: Attack,
  target: Creature,
  reach: Reach,
): Approach | undefined {
  let cramped: Approach | undefined;
  for (const [index, tile] of reach.tiles().entries()) {
    const moved = index === 0 ? self : { ...self, at: footingAt(scene, self, tile) };
    if (checkReach(scene, moved, attack, target)) continue;
    const option = { path: reach.pathTo(tile)!, odds: attackOdds(scene, moved, attack, target) };
    if (index === 0 || !isSqueezing(scene, moved)) return option;
    cramped ??= option;
  }
  return cramped;
}
