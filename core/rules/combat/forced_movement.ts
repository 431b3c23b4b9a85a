/** Moving without walking. None of it provokes an opportunity attack. */
import { type Body, distance, type Point } from "../../math/grid.ts";
import { cutsCorner } from "../../math/path.ts";
import type { Creature, Footing } from "../creature.ts";
import { hasFlag, whyHeld } from "../effects/influences.ts";
import { footingAt, footingNear, isOpen, stepCosts } from "../footing.ts";
import { nearestStep, offsetFrom } from "../powers/areas.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { hasLine, isBattle, type Scene } from "../scene.ts";
import { activeCombatant } from "./fight.ts";
import { sufferZones } from "./zones.ts";

/** How far from its aim a leap looks for somewhere to land. */
const LANDING_TILES = 3;

function land(scene: Scene, mover: Creature, to: Footing, willing: boolean): void {
  const from = mover.at;
  mover.at = to;
  scene.emit({ type: "thrown_about", who: mover.id, from, to, willing });
  if (isBattle(scene)) sufferZones(scene, mover);
}

/** The one of the eight directions that is nearest to straight away from a body. */
function awayFrom(origin: Body, { at }: Creature): Point {
  const middle = (at.span - 1) / 2;
  return nearestStep(offsetFrom(origin, { x: at.x + middle, y: at.y + middle }));
}

/** Pushes a creature away from a body, or pulls it closer if `tiles` is below 0, until something stops it. */
export function shove(scene: Scene, mover: Creature, origin: Body, tiles: number): void {
  const away = awayFrom(origin, mover);
  if (hasFlag(scene.content, mover, "immovable") || away.x === 0 && away.y === 0) return;
  const cost = stepCosts(scene, mover);
  let to = mover.at;
  for (let step = 0; step < Math.abs(tiles); step++) {
    const next = { x: to.x + away.x * Math.sign(tiles), y: to.y + away.y * Math.sign(tiles) };
    if (!isOpen(cost(next.x, next.y)) || cutsCorner(cost, to, next)) break;
    to = footingAt(scene, mover, next);
  }
  if (to !== mover.at) land(scene, mover, to, false);
}

/** A leap at a creature lands beside it, on the near side. */
export function landingOf(scene: Scene, mover: Creature, aim: Point): Footing | Refusal {
  const isSeen = (tile: Point) => hasLine(scene.board, aim, tile);
  const short = { x: aim.x + Math.sign(mover.at.x - aim.x), y: aim.y + Math.sign(mover.at.y - aim.y) };
  return whyHeld(scene.content, mover) ?? footingNear(scene, mover, aim, 0) ??
    footingNear(scene, mover, short, LANDING_TILES, isSeen) ?? refuse("There is nowhere to land.");
}

export function leap(scene: Scene, mover: Creature, aim: Point): void {
  const to = landingOf(scene, mover, aim);
  if (isRefusal(to)) return;
  if (scene.fight && activeCombatant(scene.fight).id === mover.id) scene.fight.turn.moved += distance(mover.at, to);
  land(scene, mover, to, true);
}
