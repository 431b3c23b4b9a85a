/** Finding the creature or the pile that something is part of. */
import type { Holder, Orphan } from "../../../core/play/set_aside.ts";
import type { GameState } from "../../../core/play/state.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import { beginsWith, type Path } from "./paths.ts";

export interface Housed {
  readonly self: Creature;
  readonly path: Path;
}

export function everyCreature({ creatures, companions }: GameState): Housed[] {
  return [
    ...Object.entries(creatures).map(([id, self]) => ({ self, path: ["creatures", id] })),
    ...companions.waiting.map(({ member }, i) => ({ self: member, path: ["companions", "waiting", `${i}`, "member"] })),
  ];
}

export function creatureAround(state: GameState, path: Path): Creature | undefined {
  return everyCreature(state).find((one) => one.path.length < path.length && beginsWith(path, one.path))?.self;
}

export function holderAt(state: GameState, path: Path): Holder | undefined {
  const pile = path[0] === "piles" ? state.piles[Number(path[1])] : undefined;
  if (pile) return { at: pile.at, ...pile.body !== undefined && { body: pile.body } };
  const self = creatureAround(state, path);
  return self && { at: self.at, id: self.id, inParty: self.side === "party" };
}

export function creatureHolding(state: GameState, { holder }: Pick<Orphan, "holder">): Housed | undefined {
  return everyCreature(state).find(({ self }) => self.id === holder?.id);
}

/** Where something belongs now, since a companion moves between the party and the inns. */
export function homeOf(state: GameState, { path, holder }: Pick<Orphan, "path" | "holder">): Path | undefined {
  if (holder?.id === undefined) return path;
  const within = path.slice(path[0] === "creatures" ? 2 : path.indexOf("member") + 1);
  const housed = creatureHolding(state, { holder });
  return housed && [...housed.path, ...within];
}
