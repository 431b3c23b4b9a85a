import type { Point } from "../../math/grid.ts";
import type { Creature, Footing } from "../creature.ts";
import type { Piece } from "../items/bag.ts";
import { type Battle, creatureIn } from "../scene.ts";
import type { Nerve, Offer } from "./morale.ts";
import type { Zone } from "./zones.ts";

/** What is left of the current turn. */
export interface Turn {
  /** In tiles. */
  movement: number;
  actions: number;
  bonus: boolean;
  /** Attacks that remain of an action already spent on attacking. */
  strikes: number;
  attacked: boolean;
  /** One change of weapon in a turn is free. */
  swapped: boolean;
  /** Tiles walked or leapt so far. */
  moved: number;
  /** How things stood before the latest moves, while they have rolled and revealed nothing. */
  undo: { readonly at: Footing; readonly movement: number; readonly moved: number } | null;
}

export interface Combatant {
  readonly id: string;
  readonly initiative: number;
  reaction: boolean;
  nerve: Nerve;
  /** Where it stood when it joined. */
  readonly post: Point;
  /** Where it last saw a foe. */
  lastSeen: Point | null;
  /** The turn or round in which each limited thing last happened, or may next. */
  readonly marks: Record<string, number>;
}

export interface Fight {
  /** Counts the game's fights, and keys this one's dice. */
  readonly number: number;
  rolls: number;
  round: number;
  /** Turns begun so far, by anyone. */
  turns: number;
  /** In turn order. The dead keep their places. */
  readonly order: Combatant[];
  /** An index into `order`. */
  current: number;
  turn: Turn;
  zones: readonly Zone[];
  /** Weapons that have left their owners' hands, and where they fell. */
  readonly thrown: { readonly by: string; readonly piece: Piece; readonly at: Point }[];
  /** Terms that the party may still accept. */
  offer: Offer | null;
  /** The toll that the party has paid, and the group that took it. */
  toll: { readonly group: string; readonly fangs: number } | null;
  /** Whether the whole party is left to its gambits. */
  delegated: boolean;
  ended: "fled" | "truce" | null;
  /** Rounds in a row that have ended with the two sides out of contact. */
  roundsApart: number;
  /** The last round in which anyone was hurt. */
  lastBlood: number;
}

export function freshTurn(movement: number): Turn {
  return { movement, actions: 1, bonus: true, strikes: 0, attacked: false, swapped: false, moved: 0, undo: null };
}

export function emptyFight(number: number): Fight {
  return {
    number,
    rolls: 0,
    round: 1,
    turns: 0,
    order: [],
    current: 0,
    turn: freshTurn(0),
    zones: [],
    thrown: [],
    offer: null,
    toll: null,
    delegated: false,
    ended: null,
    roundsApart: 0,
    lastBlood: 0,
  };
}

export function combatantFor({ id, at: { x, y } }: Creature, initiative: number): Combatant {
  return { id, initiative, reaction: true, nerve: "steady", post: { x, y }, lastSeen: null, marks: {} };
}

export function combatantOf({ order }: Fight, { id }: Creature): Combatant | undefined {
  for (const combatant of order) if (combatant.id === id) return combatant;
  return undefined;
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
