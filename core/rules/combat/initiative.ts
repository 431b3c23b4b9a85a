import type { Point } from "../../math/grid.ts";
import { compareIds } from "../../math/scalar.ts";
import { areFoes, type Creature, isUp } from "../creature.ts";
import { rollTest } from "../d20.ts";
import { fire } from "../effects/triggers.ts";
import { type Battle, creatureIn, isBattle, type Scene } from "../scene.ts";
import { notices, standingFoes } from "../senses.ts";
import { sheetOf } from "../sheet.ts";
import { initiativeTest } from "../stats.ts";
import { type Combatant, combatantFor, combatantOf } from "./fight.ts";

/** Ties go to the higher Dexterity score, and then to a roll-off. */
function goesBefore(battle: Battle, a: Combatant, b: Combatant): boolean {
  if (a.initiative !== b.initiative) return a.initiative > b.initiative;
  const dexterity = ({ id }: Combatant) => sheetOf(battle.content, creatureIn(battle, id)!.build).scores.DEX;
  return dexterity(a) === dexterity(b) ? battle.roll(2) === 1 : dexterity(a) > dexterity(b);
}

/** Where a foe stands that one of a creature's group can see: they raise the alarm for each other. */
export function sightedByGroup(battle: Battle, self: Creature): Point | null {
  const group = battle.creatures.filter((other) => other.group === self.group && isUp(other));
  const foe = standingFoes(battle, self).find((foe) => group.some((member) => notices(battle, member, foe)));
  return foe ? { x: foe.at.x, y: foe.at.y } : null;
}

/** Rolls initiative for newcomers and gives them their places, without disturbing a turn in progress. */
export function joinFight(battle: Battle, newcomers: readonly Creature[]): void {
  const { fight } = battle;
  const underWay = fight.order.length > 0;
  for (const self of newcomers.toSorted((a, b) => compareIds(a.id, b.id))) {
    const roll = rollTest(battle.roll, initiativeTest({ scene: battle, self }));
    battle.emit({ type: "initiative", who: self.id, roll });
    const combatant = combatantFor(self, roll.total);
    combatant.lastSeen = sightedByGroup(battle, self);
    const ahead = fight.order.findIndex((other) => goesBefore(battle, combatant, other));
    const place = ahead < 0 ? fight.order.length : ahead;
    fight.order.splice(place, 0, combatant);
    if (underWay && place <= fight.current) fight.current++;
  }
  for (const self of newcomers) fire(battle, self, "fight_start");
}

/** Some foes, with the rest of their groups, who are not yet in the fight. What befalls them lasts from now on. */
export function muster(scene: Scene, foes: readonly Creature[]): Creature[] {
  const newcomers = scene.creatures.filter((creature) =>
    creature.side === "hostile" && isUp(creature) && foes.some((foe) => foe.group === creature.group) &&
    !(scene.fight && combatantOf(scene.fight, creature))
  );
  for (const foe of newcomers) scene.admit(foe);
  return newcomers;
}

/** A foe outside the fight joins it, with its group, just before anything touches it. They know where that came from. */
export function drawIn(scene: Scene, by: Creature, touched: Creature): void {
  if (touched.side !== "hostile" || !isBattle(scene) || combatantOf(scene.fight, touched)) return;
  const newcomers = muster(scene, [touched]);
  joinFight(scene, newcomers);
  if (!areFoes(by, touched)) return;
  for (const foe of newcomers) combatantOf(scene.fight, foe)!.lastSeen ??= { x: by.at.x, y: by.at.y };
}
