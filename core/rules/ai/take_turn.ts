import { around, type Body, distance, type Point } from "../../math/grid.ts";
import { findPathNear, type Reach } from "../../math/path.ts";
import { entry } from "../../math/table.ts";
import { type Action, checkAction } from "../combat/actions.ts";
import { worthOf } from "../combat/attack.ts";
import { activeCombatant, activeCreature } from "../combat/fight.ts";
import { approach, reachOf } from "../combat/movement.ts";
import { areFoes, type Creature, isUp } from "../creature.ts";
import { terrainFor } from "../footing.ts";
import { isRefusal } from "../refusal.ts";
import { type Battle, canSee, SIGHT_RADIUS } from "../scene.ts";
import { sheetOf } from "../sheet.ts";

/** A wild animal runs below this share of its health. */
const FLEE_BELOW = 0.25;
/** Beyond this many tiles, whoever can shoot does so rather than close in. */
const SHOOT_BEYOND = 4;

function attempt(battle: Battle, action: Action): boolean {
  const checked = checkAction(battle, action);
  if (!isRefusal(checked)) checked();
  return !isRefusal(checked);
}

function bestBy<T>(options: readonly T[], score: (option: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const option of options) {
    const value = score(option);
    if (value > highest) [best, highest] = [option, value];
  }
  return best;
}

function reachNow(battle: Battle, self: Creature): Reach {
  return reachOf(battle, self, battle.fight.turn.movement);
}

function strike(battle: Battle, self: Creature, target: Creature): boolean {
  const reach = reachNow(battle, self);
  const far = distance(self.at, target.at) > SHOOT_BEYOND;
  const options = sheetOf(battle.content, self.build).attacks.flatMap((attack) => {
    const way = approach(battle, self, attack, target, reach);
    return way ? [{ attack, ...way }] : [];
  });
  const shots = options.filter(({ attack }) => far && attack.tags.includes("ranged"));
  const best = bestBy(shots.length > 0 ? shots : options, ({ odds }) => worthOf(odds));
  if (!best) return false;
  const to = best.path.at(-1);
  if (to) attempt(battle, { type: "move", to });
  return attempt(battle, { type: "attack", attack: best.attack.id, target: target.id });
}

/** The steps to within so many tiles of a spot, however many turns they would take. */
function wayTo(battle: Battle, self: Creature, goal: Body, gap: number): Point[] | undefined {
  const terrain = terrainFor(battle, self, around(self.at, SIGHT_RADIUS + 4));
  const nearEnough = (tile: Point) => distance({ ...tile, span: self.at.span }, goal) <= gap;
  return findPathNear(terrain, self.at, goal, self.at.span + (goal.span ?? 1), nearEnough);
}

function walkAlong(battle: Battle, self: Creature, path: readonly Point[]): void {
  const reach = reachNow(battle, self);
  const to = path.findLast((tile) => reach.costTo(tile) < Infinity);
  if (to) attempt(battle, { type: "move", to });
}

/** Returns false when it is cornered. */
function runFrom(battle: Battle, self: Creature, foe: Creature): boolean {
  const to = bestBy(reachNow(battle, self).tiles(), (tile) => distance(tile, foe.at));
  return to !== undefined && attempt(battle, { type: "move", to });
}

function wantsToRun(battle: Battle, { build, hp }: Creature): boolean {
  if (build.kind !== "template") return false;
  const template = entry(battle.content.npc_templates, build.template);
  return template.behavior === "wild_animal" && hp < template.hp * FLEE_BELOW;
}

/** The foes that a creature sees, nearest first. It remembers where the nearest is. */
function lookRound(battle: Battle, self: Creature): Creature[] {
  const seen = battle.creatures
    .filter((other) => areFoes(self, other) && isUp(other) && canSee(battle.board, self.at, other.at))
    .sort((a, b) => distance(self.at, a.at) - distance(self.at, b.at));
  if (seen[0]) activeCombatant(battle.fight).lastSeen = { x: seen[0].at.x, y: seen[0].at.y };
  return seen;
}

/** The way to where a foe was last seen. The spot is forgotten once it has been reached, or cannot be. */
function search(battle: Battle, self: Creature): Point[] {
  const memory = activeCombatant(battle.fight);
  const spot = wantsToRun(battle, self) ? null : memory.lastSeen;
  const path = spot && (wayTo(battle, self, spot, 0) ?? wayTo(battle, self, spot, 1));
  if (!path?.length) memory.lastSeen = null;
  return path ?? [];
}

/** Runs or strikes if it can. Otherwise it returns the way that it wants to go. */
function engage(battle: Battle, self: Creature): Point[] {
  const seen = lookRound(battle, self);
  const [nearest] = seen;
  if (!nearest) return search(battle, self);
  if (wantsToRun(battle, self) && runFrom(battle, self, nearest)) return [];
  if (seen.some((foe) => strike(battle, self, foe))) return [];
  return wayTo(battle, self, nearest.at, 1) ?? [];
}

/**
 * Plays the whole turn of the current creature, through the same checks as a player's. It acts only on what it sees,
 * and looks again after walking, so that it dashes only when there is still nobody to strike.
 */
export function takeTurn(battle: Battle): void {
  const self = activeCreature(battle);
  const way = engage(battle, self);
  if (way.length > 0) {
    walkAlong(battle, self, way);
    const further = engage(battle, self);
    if (further.length > 0 && attempt(battle, { type: "dash" })) walkAlong(battle, self, further);
  }
  attempt(battle, { type: "end_turn" });
}
