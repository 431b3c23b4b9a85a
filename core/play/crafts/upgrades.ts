/** Which pieces a recipe can improve, and what they become. */
import { entry } from "../../math/table.ts";
import type { RulesContent } from "../../rules/content.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Piece, plainPiece } from "../../rules/items/bag.ts";
import { needsBothHands, slotsFor } from "../../rules/items/equipment.ts";
import type { Holding } from "../../rules/items/holdings.ts";
import { isKept } from "../../rules/items/item.ts";
import { sheetOf } from "../../rules/sheet.ts";
import type { Product } from "./content.ts";

/** It keeps its cut and its given name, and comes back mended. Nothing, if the recipe is not for such a piece. */
export function upgraded(content: RulesContent, product: Product, owner: Creature, held: Holding): Piece | undefined {
  const { piece, which } = held;
  const def = entry(content.items, piece.item);
  if (product.type === "make" || isKept(def)) return undefined;
  if (product.type === "temper") {
    const suits = !def.rare && product.kinds.some((kind) => kind === def.kind) &&
      (piece.temper ?? 0) === product.temper - 1;
    return suits ? plainPiece({ ...piece, condition: undefined, temper: product.temper }) : undefined;
  }
  if (piece.item !== product.from) return undefined;
  const reworked = plainPiece({ ...piece, condition: undefined, item: product.item });
  const staysPut = typeof which === "number" ||
    slotsFor(entry(content.items, product.item), sheetOf(content, owner.build)).includes(which) &&
      needsBothHands(content, reworked) === needsBothHands(content, piece);
  return staysPut ? reworked : undefined;
}
