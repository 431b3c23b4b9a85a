import { around, type Point } from "../../math/grid.ts";
import { explore, type Reach, TAKEN } from "../../math/path.ts";
import type { Creature } from "../creature.ts";
import { hasFlag, isAble } from "../effects/influences.ts";
import { footingAt, isOpen, terrainFor } from "../footing.ts";
import type { Battle, Scene } from "../scene.ts";
import { hauledAt, walkCosts } from "./hauling.ts";
import { isWithin, provoke, threatsTo } from "./opportunity_attack.ts";
import { isHarmful, sufferZones } from "./zones.ts";

/** Far less than a tile. Of two ways that cost the same, the one that keeps out of foes' reach wins. */
const THREAT_TIE_BREAK = 0.004;

export function movementLeft({ content, fight }: Pick<Battle, "content" | "fight">, mover: Creature): number {
  return hasFlag(content, mover, "no_movement") ? 0 : fight.turn.movement;
}

/** Everywhere that a creature can walk this turn. A way goes round harmful ground if there is movement enough. */
export function reachOf(battle: Battle, mover: Creature): Reach {
  const movement = movementLeft(battle, mover);
  const { span } = mover.at;
  const terrain = { ...terrainFor(battle, mover, around(mover.at, movement)), cost: walkCosts(battle, mover) };
  const threats = threatsTo(battle, mover).filter((threat) =>
    isWithin(threat, { ...around(mover.at, movement), span: 2 * movement + span })
  );
  function cost(x: number, y: number): number {
    const plain = terrain.cost(x, y);
    if (!isOpen(plain)) return plain;
    const body = { x, y, span };
    for (const threat of threats) if (isWithin(threat, body)) return plain + THREAT_TIE_BREAK;
    return plain;
  }
  // The half tile is room for the tie-breaks.
  const any = explore({ ...terrain, cost }, mover.at, movement + 0.5);
  if (battle.fight.zones.length === 0) return any;
  const safeCost = (x: number, y: number) => {
    const plain = cost(x, y);
    return isOpen(plain) && isHarmful(battle, { x, y, span }) ? TAKEN : plain;
  };
  const safe = explore({ ...terrain, cost: safeCost }, mover.at, movement + 0.5);
  const better = (tile: Point) => safe.costTo(tile) < Infinity ? safe : any;
  return { tiles: any.tiles, costTo: (tile) => better(tile).costTo(tile), pathTo: (tile) => better(tile).pathTo(tile) };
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

/** Walks a path, paying for each step. It stops if the walker is felled, held or moved, or bumps into someone unseen. */
export function walk(battle: Battle, mover: Creature, path: readonly Point[]): void {
  const { turn } = battle.fight;
  const threats = threatsTo(battle, mover);
  let from = mover.at;
  for (const tile of path) {
    if (!isOpen(walkCosts(battle, mover)(tile.x, tile.y))) return;
    provoke(battle, mover, threats, footingAt(battle, mover, tile));
    const cost = walkCosts(battle, mover)(tile.x, tile.y);
    if (mover.at !== from || !isAble(battle.content, mover) || !isOpen(cost) || cost > movementLeft(battle, mover)) {
      return;
    }
    turn.movement -= cost;
    turn.moved++;
    const hauled = hauledAt(battle, mover, tile);
    stepTo(battle, mover, tile);
    if (hauled) {
      stepTo(battle, hauled, from);
      battle.emit({ type: "hauled", who: hauled.id });
    }
    from = mover.at;
    sufferZones(battle, mover);
  }
}
