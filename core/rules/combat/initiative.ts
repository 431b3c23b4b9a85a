import type { Point } from "../../math/grid.ts";
import { compareIds } from "../../math/scalar.ts";
import { areFoes, type Creature, isUp } from "../creature.ts";
import { modeOf, rollD20 } from "../d20.ts";
import { edgeOn } from "../effects/modifier.ts";
import { type Battle, canSee, creatureIn } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { initiativeBonus } from "../stats.ts";
import type { Combatant, Fight } from "./fight.ts";

export function emptyFight(number: number): Fight {
  const turn = { movement: 0, action: false, bonus: false };
  return { number, rolls: 0, round: 1, order: [], current: 0, turn, roundsApart: 0 };
}

/** Ties go to the higher Dexterity score, and then to a roll-off. */
function goesBefore(battle: Battle, a: Combatant, b: Combatant): boolean {
  if (a.initiative !== b.initiative) return a.initiative > b.initiative;
  const dexterity = ({ id }: Combatant) => sheetOf(battle.content, creatureIn(battle, id)!.build).scores.DEX;
  return dexterity(a) === dexterity(b) ? battle.roll(2) === 1 : dexterity(a) > dexterity(b);
}

/** Where a foe stands that one of a creature's group can see: they raise the alarm for each other. */
function sightedByGroup({ creatures, board }: Battle, self: Creature): Point | null {
  const group = creatures.filter((other) => other.group === self.group && isUp(other));
  const foe = creatures.find((other) =>
    areFoes(self, other) && isUp(other) && group.some(({ at }) => canSee(board, at, other.at))
  );
  return foe ? { x: foe.at.x, y: foe.at.y } : null;
}

/** Rolls initiative for newcomers and gives them their places, without disturbing a turn in progress. */
export function joinFight(battle: Battle, newcomers: readonly Creature[]): void {
  const { fight } = battle;
  const underWay = fight.order.length > 0;
  for (const self of newcomers.toSorted((a, b) => compareIds(a.id, b.id))) {
    const moment = { scene: battle, self };
    const d20 = rollD20(battle.roll, modeOf(edgeOn(moment, "initiative")));
    const bonus = initiativeBonus(moment);
    battle.emit({ type: "initiative", who: self.id, d20, bonus });
    const combatant = { id: self.id, initiative: d20.natural + bonus.total, lastSeen: sightedByGroup(battle, self) };
    const ahead = fight.order.findIndex((other) => goesBefore(battle, combatant, other));
    const place = ahead < 0 ? fight.order.length : ahead;
    fight.order.splice(place, 0, combatant);
    if (underWay && place <= fight.current) fight.current++;
  }
}
