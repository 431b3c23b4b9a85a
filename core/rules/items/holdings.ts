/** Finding, taking and changing what a creature has, whether it is in the bag or in use. */
import type { RulesContent } from "../content.ts";
import type { Creature } from "../creature.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { sheetOf } from "../sheet.ts";
import { areAlike, type Piece, plainPiece, removeFrom, type Stack } from "./bag.ts";
import { type Equipment, without } from "./equipment.ts";
import { type Slot, SLOTS } from "./item.ts";

export const NOT_CARRIED: Refusal = refuse("You have none of that.");

/** Names something that a creature has. */
export interface Possession {
  readonly item: string;
  /** Its place in the bag, or its slot. Left out, it is the first in the bag, or failing that the one in use. */
  readonly which?: number | Slot;
}

export interface Holding {
  readonly which: number | Slot;
  readonly piece: Piece;
  readonly count: number;
}

export function equipmentOf({ build }: Creature): Equipment {
  return build.kind === "character" ? build.equipment : {};
}

/** The bag in its own order, and then the slots. */
export function holdingsOf(owner: Creature): Holding[] {
  const equipment = equipmentOf(owner);
  return [
    ...owner.bag.map((stack, which) => ({ which, piece: plainPiece(stack), count: stack.count })),
    ...SLOTS.flatMap((which) => equipment[which] ? [{ which, piece: equipment[which], count: 1 }] : []),
  ];
}

export function holdingOf(owner: Creature, { item, which }: Possession): Holding | undefined {
  return holdingsOf(owner).find((held) => held.piece.item === item && (which === undefined || held.which === which));
}

/** All that it has, worn or carried, as it would lie in a pile. */
export function stacksHeld(owner: Creature): Stack[] {
  return holdingsOf(owner).map(({ piece, count }) => ({ ...piece, count }));
}

/** Gear can change the most HP and MP that its wearer has. */
export function setEquipment(content: RulesContent, owner: Creature, equipment: Equipment): void {
  if (owner.build.kind !== "character") return;
  owner.build = { ...owner.build, equipment };
  capVitals(content, owner);
}

/** Brings HP and MP down to the most that the sheet now allows. */
export function capVitals(content: RulesContent, owner: Creature): void {
  const { maxHp, maxMp } = sheetOf(content, owner.build);
  Object.assign(owner, { hp: Math.min(owner.hp, maxHp), mp: Math.min(owner.mp, maxMp) });
}

export function partWith(content: RulesContent, owner: Creature, { which }: Holding, count: number): void {
  if (typeof which === "number") removeFrom(owner.bag, which, count);
  else setEquipment(content, owner, without(equipmentOf(owner), which));
}

/** Changes one piece. In the bag it joins its like, or else stays where it is, just after the rest of its stack. */
export function alter(content: RulesContent, owner: Creature, holding: Holding, changes: Partial<Piece>): void {
  const { which, piece, count } = holding;
  const altered = plainPiece({ ...piece, ...changes });
  if (typeof which !== "number") return setEquipment(content, owner, { ...equipmentOf(owner), [which]: altered });
  const like = owner.bag.find((stack, i) => i !== which && areAlike(stack, altered));
  if (like) {
    like.count++;
    return removeFrom(owner.bag, which, 1);
  }
  if (areAlike(piece, altered)) return;
  owner.bag.splice(which, 1, ...count > 1 ? [{ ...piece, count: count - 1 }] : [], { ...altered, count: 1 });
}
