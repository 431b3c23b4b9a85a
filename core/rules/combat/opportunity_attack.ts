/** Leaving a foe's reach on foot gives it an attack, before the step. */
import { type Body, gapBetween, type Point } from "../../math/grid.ts";
import type { Creature } from "../creature.ts";
import { hasFlag, isAble } from "../effects/influences.ts";
import type { Battle } from "../scene.ts";
import { notices, standingFoes } from "../senses.ts";
import { type Attack, sheetOf } from "../sheet.ts";
import { resolveAttack } from "./attack.ts";
import { combatantOf } from "./fight.ts";
import { canReact, OPPORTUNITY_ATTACK } from "./reactions.ts";

/** A foe that is ready to strike, and the longest of its melee attacks. */
export interface Threat {
  readonly foe: Creature;
  readonly attack: Attack;
}

export function threatsTo(battle: Battle, mover: Creature): Threat[] {
  if (hasFlag(battle.content, mover, "elusive")) return [];
  return standingFoes(battle, mover).flatMap((foe) => {
    let attack: Attack | undefined;
    for (const next of sheetOf(battle.content, foe.build).attacks) {
      if (next.tags.includes("melee") && next.range > (attack?.range ?? 0)) attack = next;
    }
    return attack && canReact(battle, foe, OPPORTUNITY_ATTACK) ? [{ foe, attack }] : [];
  });
}

export function isWithin({ foe: { at }, attack }: Threat, { x, y, span = 1 }: Body): boolean {
  return gapBetween(at.x - x, at.y - y, at.span, span) <= attack.range;
}

function isProvoked(battle: Battle, threat: Threat, mover: Creature, from: Body, to: Body): boolean {
  return isWithin(threat, from) && !isWithin(threat, to) &&
    notices(battle, threat.foe, { ...mover, at: { ...mover.at, x: from.x, y: from.y } });
}

/** Who would strike at a walk, and the tile that the walker would be leaving. */
export function provocations(battle: Battle, mover: Creature, path: readonly Point[]): (Threat & { at: Point })[] {
  if (path.length === 0) return [];
  const bodies = [mover.at, ...path.map(({ x, y }) => ({ x, y, span: mover.at.span }))];
  return threatsTo(battle, mover).flatMap((threat) => {
    const at = bodies.find((from, i) => i < path.length && isProvoked(battle, threat, mover, from, bodies[i + 1]!));
    return at ? [{ ...threat, at }] : [];
  });
}

export function provoke(battle: Battle, mover: Creature, threats: readonly Threat[], to: Body): void {
  const from = mover.at;
  for (const threat of threats) {
    if (!isProvoked(battle, threat, mover, from, to) || !canReact(battle, threat.foe, OPPORTUNITY_ATTACK)) continue;
    if (mover.at !== from || !isAble(battle.content, mover)) return;
    combatantOf(battle.fight, threat.foe)!.reaction = false;
    battle.emit({ type: "triggered", who: threat.foe.id, trait: OPPORTUNITY_ATTACK, reaction: true });
    resolveAttack(battle, threat.foe, threat.attack, mover);
  }
}
