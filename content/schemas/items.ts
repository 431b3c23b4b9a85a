import * as z from "zod/mini";
import { BODY_PARTS } from "../../core/rules/effects/natural_weapon.ts";
import { APPAREL_SLOTS, type ItemDef, SCENT_USES, WEAPON_PROPERTIES } from "../../core/rules/items/item.ts";
import { GEAR_SIZES } from "../../core/rules/size.ts";
import { effectsWithout, type Vocabulary } from "./effects.ts";
import { dice, icon, id, list, name, number, or, prose, type Ref, type Schema, some, whole } from "./fields.ts";
import { damageType, skill } from "./predicates.ts";
import { canBeAimed, characterTraitSchema, no, useFields } from "./traits.ts";

export const range: Schema<[number, number]> = z.tuple([whole(1, 120), whole(1, 120)]).check(
  z.refine(([normal, long]) => normal <= long, "must give the normal range first, and then the long"),
);

const holdsTogether = z.superRefine<ItemDef>((item, context) => {
  const complain = (field: string, message: string) => context.addIssue({ code: "custom", path: [field], message });
  if (item.traits.length > 0 && (item.kind === "consumable" || item.kind === "gear" && !item.slot)) {
    complain("traits", "apply only while a thing is worn or wielded, which this cannot be");
  }
  if (item.kind === "gear" && item.keep && item.scent?.lasting === false) {
    complain("scent", 'would use up what is never lost: make it "lasting"');
  }
  if (item.kind === "enhancer") {
    const { to_hit, damage_bonus, crit_range, damage_type, on_hit, traits } = item;
    if (!(to_hit || damage_bonus || crit_range || damage_type || on_hit.length || traits.length)) {
      complain("kind", 'is "enhancer", but it adds nothing to a natural weapon');
    }
  }
  if (item.kind !== "weapon") return;
  const { properties, range_tiles, damage_versatile } = item;
  if (!range_tiles && properties.some((tag) => tag === "ranged" || tag === "thrown")) {
    complain("range_tiles", "is missing from a ranged or thrown weapon");
  }
  if (properties.includes("versatile") !== (damage_versatile !== undefined)) {
    complain("damage_versatile", 'goes with the property "versatile", and it with this');
  }
});

export function itemSchema(ref: Ref, words: Vocabulary): Schema<ItemDef> {
  const common = {
    id,
    name,
    description: z.optional(prose),
    cost_fang: number(0, 1_000_000),
    weight_lb: number(0, 1000),
    sizes: z.optional(some(z.enum(GEAR_SIZES))),
    adaptive: no,
    rare: no,
    traits: list(characterTraitSchema(ref)),
    tool: z.optional(id),
  };
  const edged = {
    ...common,
    to_hit: or(whole(-5, 5), 0),
    crit_range: or(whole(0, 5), 0),
    on_hit: effectsWithout(words.effect, "strike"),
  };
  return z.discriminatedUnion("kind", [
    z.strictObject({
      ...edged,
      kind: z.literal("weapon"),
      icon: or(icon, "broadsword"),
      proficiency: z.enum(["simple", "martial"]),
      damage: dice,
      damage_versatile: z.optional(dice),
      damage_type: damageType,
      properties: list(z.enum(WEAPON_PROPERTIES)),
      range_tiles: z.optional(range),
    }),
    z.strictObject({
      ...edged,
      kind: z.literal("enhancer"),
      icon: or(icon, "fangs"),
      part: z.enum(BODY_PARTS),
      damage_bonus: or(whole(-5, 10), 0),
      damage_type: z.optional(damageType),
    }),
    z.strictObject({
      ...common,
      kind: z.literal("armor"),
      icon: or(icon, "leather-armor"),
      proficiency: z.enum(["light", "medium", "heavy"]),
      ac: whole(5, 30),
      max_dex: z.optional(whole(0, 10)),
      min_str: or(whole(0, 30), 0),
    }),
    z.strictObject({ ...common, kind: z.literal("shield"), icon: or(icon, "round-shield"), ac: whole(1, 10) }),
    z.strictObject({
      ...common,
      kind: z.literal("consumable"),
      icon: or(icon, "round-bottom-flask"),
      ...useFields(ref, words),
    }).check(canBeAimed),
    z.strictObject({
      ...common,
      kind: z.literal("gear"),
      icon: or(icon, "knapsack"),
      slot: z.optional(z.enum(APPAREL_SLOTS)),
      aids: list(skill),
      light: z.optional(whole(7, 16)),
      traps: z.optional(whole(1, 5)),
      keep: z.optional(z.enum(["key", "quest"])),
      scent: z.optional(z.strictObject({ does: z.enum(SCENT_USES), hours: whole(1, 72), lasting: no })),
    }),
  ]).check(holdsTogether);
}
