import * as z from "zod/mini";
import { type ItemDef, WEAPON_PROPERTIES } from "../../core/rules/items/item.ts";
import { SIZES } from "../../core/rules/size.ts";
import type { Vocabulary } from "./effects.ts";
import { damageType } from "./predicates.ts";
import { canBeAimed, useFields } from "./traits.ts";
import { dice, icon, id, list, name, number, or, prose, type Ref, type Schema, whole } from "./fields.ts";

export const range: Schema<[number, number]> = z.tuple([whole(1, 120), whole(1, 120)]).check(
  z.refine(([normal, long]) => normal <= long, "must give the normal range first, and then the long"),
);

const common = {
  id,
  name,
  description: z.optional(prose),
  cost_fang: number(0, 1_000_000),
  weight_lb: number(0, 1000),
  sizes: z.optional(z.array(z.enum(SIZES))),
  tool: z.optional(id),
};

export function itemSchema(ref: Ref, words: Vocabulary): Schema<ItemDef> {
  return z.discriminatedUnion("kind", [
    z.strictObject({
      ...common,
      kind: z.literal("weapon"),
      icon: or(icon, "broadsword"),
      proficiency: z.enum(["simple", "martial"]),
      damage: dice,
      damage_versatile: z.optional(dice),
      damage_type: damageType,
      properties: list(z.enum(WEAPON_PROPERTIES)),
      range_tiles: z.optional(range),
      on_hit: list(words.effect),
    }).check(
      z.refine(
        ({ properties, range_tiles }) =>
          range_tiles !== undefined || !properties.some((tag) => tag === "ranged" || tag === "thrown"),
        {
          path: ["range_tiles"],
          error: "is missing from a ranged or thrown weapon",
        },
      ),
    ),
    z.strictObject({
      ...common,
      kind: z.literal("armor"),
      icon: or(icon, "leather-armor"),
      proficiency: z.enum(["light", "medium", "heavy"]),
      ac: whole(5, 30),
      max_dex: z.optional(whole(0, 10)),
    }),
    z.strictObject({ ...common, kind: z.literal("shield"), icon: or(icon, "round-shield"), ac: whole(1, 10) }),
    z.strictObject({
      ...common,
      kind: z.literal("consumable"),
      icon: or(icon, "round-bottom-flask"),
      ...useFields(ref, words),
    }).check(canBeAimed),
    z.strictObject({ ...common, kind: z.literal("gear"), icon: or(icon, "knapsack") }),
  ]);
}
