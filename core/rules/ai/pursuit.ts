/** Where a creature walks when it has nothing to do from where it is. */
import { around, type Body, distance, type Point } from "../../math/grid.ts";
import { findPathNear } from "../../math/path.ts";
import { activeCombatant } from "../combat/fight.ts";
import { sightedByGroup } from "../combat/initiative.ts";
import { movementLeft } from "../combat/movement.ts";
import { isHarmful } from "../combat/zones.ts";
import { isOpen, terrainFor } from "../footing.ts";
import { SIGHT_RADIUS } from "../scene.ts";
import type { Survey } from "./survey.ts";

/** It would walk this many tiles further to keep off one of harmful ground. */
const HARM_DETOUR = 8;
/** How far outside the box round itself and its goal it looks for a way. */
const DETOUR_TILES = 10;

/** The steps to within so many tiles of a spot, however many turns they would take. */
function wayTo({ battle, self }: Survey, goal: Body, gap: number): Point[] | undefined {
  const { span } = self.at;
  const terrain = terrainFor(
    battle,
    self,
    around(self.at, Math.min(SIGHT_RADIUS + 4, distance(self.at, goal) + DETOUR_TILES)),
  );
  const cost = (x: number, y: number) => {
    const plain = terrain.cost(x, y);
    return isOpen(plain) && isHarmful(battle, { x, y, span }) ? plain + HARM_DETOUR : plain;
  };
  const nearEnough = ({ x, y }: Point) => distance({ x, y, span }, goal) <= gap;
  return findPathNear({ ...terrain, cost }, self.at, goal, span + (goal.span ?? 1) + gap - 1, nearEnough);
}

/** As much of a way as this turn allows, short of ending on harmful ground or going off a leash. */
function thisTurn(survey: Survey, way: readonly Point[]): readonly Point[] {
  const { battle, self } = survey;
  const { cost } = terrainFor(battle, self, around(self.at, 0));
  let left = movementLeft(battle, self);
  const beyond = way.findIndex((tile) => (left -= cost(tile.x, tile.y)) < 0 || !survey.allows(tile));
  const steps = beyond < 0 ? way : way.slice(0, beyond);
  return steps.slice(0, 1 + steps.findLastIndex(({ x, y }) => !isHarmful(battle, { x, y, span: self.at.span })));
}

/** Toward the nearest foe or, with none in sight, to where one was last seen. A spot is forgotten once it is searched. */
export function closeIn(survey: Survey): readonly Point[] {
  const { battle, self, foes: [nearest] } = survey;
  const memory = activeCombatant(battle.fight);
  if (movementLeft(battle, self) === 0) return [];
  // When friends crowd every tile beside the foe, it waits behind them.
  if (nearest) return thisTurn(survey, wayTo(survey, nearest.at, 1) ?? wayTo(survey, nearest.at, 3) ?? []);
  const spot = sightedByGroup(battle, self) ?? memory.lastSeen;
  const way = spot && (wayTo(survey, spot, 0) ?? wayTo(survey, spot, 1));
  const steps = thisTurn(survey, way ?? []);
  memory.lastSeen = steps.length > 0 ? spot : null;
  return steps;
}

/** As far from its foes as it can get. There are no steps when it is cornered. */
export function runAway(survey: Survey): readonly Point[] {
  const { battle, foes, reach } = survey;
  const { lastSeen } = activeCombatant(battle.fight);
  const dreaded = foes.length > 0 ? foes.map(({ at }) => at) : lastSeen ? [lastSeen] : [];
  const safety = (tile: Point) => Math.min(...dreaded.map((body) => distance(tile, body)));
  const safest = reach.tiles().filter((tile, i) => i === 0 || !isHarmful(battle, tile))
    .reduce((best, tile) => safety(tile) > safety(best) ? tile : best);
  return reach.pathTo(safest)!;
}

/** The way off harmful ground, if it is standing on some. */
export function stepClear(survey: Survey): readonly Point[] {
  const { battle, self } = survey;
  if (!isHarmful(battle, self.at) || movementLeft(battle, self) === 0) return [];
  return survey.standAt(survey.places("close")[0]!).path;
}
