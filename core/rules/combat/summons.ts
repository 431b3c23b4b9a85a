/** Creatures called into a fight. They act for themselves, give no XP, and last no longer than their summoner. */
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { loseConcentration } from "../conditions/concentration.ts";
import { type Creature, isAlive, makeCreature } from "../creature.ts";
import { fire } from "../effects/triggers.ts";
import { footingNear } from "../footing.ts";
import { type Battle, hasLine, type Scene } from "../scene.ts";
import { combatantFor, combatantOf } from "./fight.ts";

const MAX_SUMMONS = 4;
/** With the dead, who keep their places. */
const MAX_COMBATANTS = 48;
const ARRIVAL_TILES = 4;

function summonsOf({ creatures }: Scene, summoner: Creature): Creature[] {
  return creatures.filter((creature) => creature.summoned?.by === summoner.id && isAlive(creature));
}

export function roomToSummon(scene: Scene, summoner: Creature): number {
  if (!scene.fight || summoner.summoned) return 0;
  return Math.max(
    0,
    Math.min(MAX_SUMMONS - summonsOf(scene, summoner).length, MAX_COMBATANTS - scene.fight.order.length),
  );
}

/** They take their turns straight after the summoner. */
export function summon(
  battle: Battle,
  summoner: Creature,
  template: string,
  count: number,
  near: Point,
  bound: boolean,
): void {
  const { fight, content } = battle;
  const caller = combatantOf(fight, summoner);
  for (let left = Math.min(count, roomToSummon(battle, summoner)); left > 0 && caller; left--) {
    const id = `summon:${fight.number}:${fight.order.length}`;
    const { name } = entry(content.npc_templates, template);
    const { group, side, at } = summoner;
    const creature = {
      ...makeCreature(content, { id, name, group, side, at, build: { kind: "template", template } }),
      summoned: { by: summoner.id, bound },
    };
    const footing = footingNear(battle, creature, near, ARRIVAL_TILES, (tile) => hasLine(battle.board, near, tile));
    if (!footing) return;
    creature.at = footing;
    battle.admit(creature);
    const place = fight.order.indexOf(caller) + 1;
    fight.order.splice(place, 0, { ...combatantFor(creature, caller.initiative), lastSeen: caller.lastSeen });
    if (place <= fight.current) fight.current++;
    battle.emit({ type: "summoned", who: id, by: summoner.id });
    fire(battle, creature, "fight_start");
  }
}

export function dismissSummons(scene: Scene, summoner: Creature, which: "all" | "bound"): void {
  for (const creature of summonsOf(scene, summoner)) {
    if (which === "bound" && !creature.summoned?.bound) continue;
    loseConcentration(scene, creature);
    scene.emit({ type: "vanished", who: creature.id });
    Object.assign(creature, { hp: 0, life: { state: "dead" }, conditions: [] });
  }
}
