import type { Point } from "../../math/grid.ts";
import type { Creature } from "../creature.ts";
import { type Battle, creatureIn } from "../scene.ts";

/** What is left of the current turn. */
export interface Turn {
  /** In tiles. */
  movement: number;
  action: boolean;
  bonus: boolean;
}

export interface Combatant {
  readonly id: string;
  readonly initiative: number;
  /** Where it last saw a foe. */
  lastSeen: Point | null;
}

export interface Fight {
  /** Counts the game's fights, and keys this one's dice. */
  readonly number: number;
  rolls: number;
  round: number;
  /** In turn order. The dead keep their places. */
  readonly order: Combatant[];
  /** An index into `order`. */
  current: number;
  turn: Turn;
  /** Rounds in a row that have ended with the two sides out of contact. */
  roundsApart: number;
}

export function activeCombatant({ order, current }: Fight): Combatant {
  return order[current]!;
}

export function activeCreature(battle: Battle): Creature {
  return creatureIn(battle, activeCombatant(battle.fight).id)!;
}

/** Everyone in the fight, living or not, in turn order. */
export function fighters(battle: Battle): Creature[] {
  return battle.fight.order.map(({ id }) => creatureIn(battle, id)!);
}
