import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import type { GearSize } from "../size.ts";

/** From the slighter to the worse. Only `damaged` costs anything. */
export const ITEM_CONDITIONS = ["scuffed", "damaged"] as const;

export type ItemCondition = typeof ITEM_CONDITIONS[number];

/** One item, and how it differs from the rest of its kind. */
export interface Piece {
  readonly item: string;
  /** The one size that it has been cut for. */
  readonly size?: GearSize;
  readonly condition?: ItemCondition;
  /** What its owner calls it. */
  readonly name?: string;
  /** What a smith's work has added to it, from 1 to `MOST_TEMPER`. */
  readonly temper?: number;
}

/** Pieces that are all alike. */
export interface Stack extends Piece {
  count: number;
}

/** What is carried and not in use, in the order that it was gained. */
export type Bag = Stack[];

/** A copy with nothing but a piece's own fields, and none of them empty. */
export function plainPiece({ item, size, condition, name, temper }: Piece): Piece {
  return { item, ...size && { size }, ...condition && { condition }, ...name && { name }, ...temper && { temper } };
}

export function nameOf(content: RulesContent, { item, name, temper }: Piece): string {
  return name ?? entry(content.items, item).name + (temper ? ` +${temper}` : "");
}

export function countIn(bag: readonly Stack[], item: string): number {
  return bag.reduce((total, stack) => stack.item === item ? total + stack.count : total, 0);
}

export function areAlike(a: Piece, b: Piece): boolean {
  return a.item === b.item && a.size === b.size && a.condition === b.condition && a.name === b.name &&
    a.temper === b.temper;
}

export function addTo(bag: Bag, piece: Piece, count: number): void {
  const stack = bag.find((other) => areAlike(other, piece));
  if (stack) stack.count += count;
  else bag.push({ ...plainPiece(piece), count });
}

/** The caller has checked that the stack is big enough. */
export function removeFrom(bag: Bag, index: number, count: number): void {
  if ((bag[index]!.count -= count) === 0) bag.splice(index, 1);
}
