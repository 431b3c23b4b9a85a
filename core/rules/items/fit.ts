/** Which bodies a thing is made for. */
import { type GearSize, type Size, SIZE_RULES } from "../size.ts";
import type { Piece } from "./bag.ts";
import type { ItemDef } from "./item.ts";

/** Nothing, for what suits every body. */
export function sizesOf({ adaptive, sizes }: ItemDef, { size }: Pick<Piece, "size">): readonly GearSize[] | undefined {
  return adaptive ? undefined : size ? [size] : sizes;
}

export function fits(def: ItemDef, piece: Pick<Piece, "size">, body: Size): boolean {
  return sizesOf(def, piece)?.includes(SIZE_RULES[body].wears) ?? true;
}

/** A new piece that fits a body. */
export function cutFor(def: ItemDef, body: Size): Piece {
  return fits(def, {}, body) ? { item: def.id } : { item: def.id, size: SIZE_RULES[body].wears };
}
