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

/** Goes as far as this turn allows along the way to a spot. Returns false when there is no way. */
function closeIn(battle: Battle, self: Creature, goal: Body): boolean {
  const terrain = terrainFor(battle, self, around(self.at, SIGHT_RADIUS + 4));
  const beside = (tile: Point) => distance({ ...tile, span: self.at.span }, goal) <= 1;
  const path = findPathNear(terrain, self.at, goal, self.at.span + (goal.span ?? 1), beside);
  if (!path?.length) return false;
  if (path.length > battle.fight.turn.movement) attempt(battle, { type: "dash" });
  const reach = reachNow(battle, self);
  const to = path.findLast((tile) => reach.costTo(tile) < Infinity);
  return to !== undefined && attempt(battle, { type: "move", to });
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

/** Plays the whole turn of the current creature, through the same checks as a player's. It acts only on what it sees. */
export function takeTurn(battle: Battle): void {
  const self = activeCreature(battle);
  const memory = activeCombatant(battle.fight);
  const seen = battle.creatures.filter((other) =>
    areFoes(self, other) && isUp(other) && canSee(battle.board, self.at, other.at)
  );
  const nearest = bestBy(seen, (foe) => -distance(self.at, foe.at));
  if (nearest) {
    memory.lastSeen = { x: nearest.at.x, y: nearest.at.y };
    const ran = wantsToRun(battle, self) && runFrom(battle, self, nearest);
    if (!ran && !strike(battle, self, nearest)) closeIn(battle, self, nearest.at);
  } else if (memory.lastSeen && (wantsToRun(battle, self) || !closeIn(battle, self, memory.lastSeen))) {
    memory.lastSeen = null;
  }
  attempt(battle, { type: "end_turn" });
}
