/** What a save holds of the companions. */
import type { Creature } from "../../rules/creature.ts";
import { type Game, partyOf } from "../game.ts";
import type { CompanionDef } from "./content.ts";

const ID_PREFIX = "companion:";

/** Someone who is to be found at any inn. */
export interface Lodger {
  readonly member: Creature;
  /** When they were left. */
  readonly since: number;
}

export interface CompanionsState {
  /** For each companion who has joined, the minutes that they have spent in the party. */
  readonly together: Record<string, number>;
  /** Companions who joined in a fight, and will come when it is over. */
  readonly coming: string[];
  readonly waiting: Lodger[];
  /** The lines and exchanges that have been heard, the latest last. */
  readonly heard: string[];
  /** When anyone last spoke unasked, when the last exchange was, and when the story was last looked over for a remark. */
  readonly last: { remark: number; banter: number; review: number };
  /** The last town that the party was seen to come to. */
  town: string;
}

export function firstCompanionsState(): CompanionsState {
  return { together: {}, coming: [], waiting: [], heard: [], last: { remark: 0, banter: 0, review: 0 }, town: "" };
}

export function creatureIdOf(companion: string): string {
  return ID_PREFIX + companion;
}

export function companionIdOf(creatureId: string): string | undefined {
  return creatureId.startsWith(ID_PREFIX) ? creatureId.slice(ID_PREFIX.length) : undefined;
}

/** Nothing for the hero, or for someone hired. */
export function companionOf({ content }: Game, creatureId: string): CompanionDef | undefined {
  return content.companions.get(companionIdOf(creatureId) ?? "");
}

export function isWithCompanion({ state }: Game, id: string): boolean {
  return state.party.includes(creatureIdOf(id));
}

export function companionsInParty(game: Game): { readonly def: CompanionDef; readonly member: Creature }[] {
  return partyOf(game).flatMap((member) => {
    const def = companionOf(game, member.id);
    return def ? [{ def, member }] : [];
  });
}

/** What makes `suggestLevel` pick a companion's own subclass. */
export function tasteOf(game: Game, creatureId: string): number {
  const def = companionOf(game, creatureId);
  if (!def) return 0;
  const offered = [...game.content.subclasses.values()].filter(({ class_id }) => class_id === def.class);
  return Math.max(0, offered.findIndex(({ id }) => id === def.subclass));
}
