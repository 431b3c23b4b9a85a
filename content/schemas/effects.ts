/** The effect vocabulary and the predicate language. */
import * as z from "zod/mini";
import { ABILITIES } from "../../core/rules/abilities.ts";
import type { Trait } from "../../core/rules/content.ts";
import { DAMAGE_TYPES } from "../../core/rules/damage_types.ts";
import { type Modifier, ROLLS, STATS } from "../../core/rules/effects/modifier.ts";
import type { Predicate } from "../../core/rules/effects/predicate.ts";
import { TRAININGS, WEAPON_PROPERTIES } from "../../core/rules/items/item.ts";
import { dice, icon, id, list, name, or, type Schema, whole } from "./fields.ts";

const who = z.enum(["self", "target"]);

export const damageType = z.enum(DAMAGE_TYPES);

export const predicate: Schema<Predicate> = z.lazy(() =>
  z.discriminatedUnion("test", [
    z.strictObject({ test: z.enum(["all", "any"]), of: z.array(predicate) }),
    z.strictObject({ test: z.literal("not"), of: predicate }),
    z.strictObject({ test: z.literal("hp_below"), who, percent: whole(1, 100) }),
    z.strictObject({ test: z.literal("unhurt"), who }),
    z.strictObject({ test: z.literal("attack_is"), tag: z.enum([...WEAPON_PROPERTIES, "melee", "natural", "weapon"]) }),
    z.strictObject({ test: z.literal("wearing"), training: z.enum(TRAININGS) }),
    z.strictObject({ test: z.enum(["has_advantage", "unarmoured", "first_round"]) }),
  ])
);

const when = z.optional(predicate);
const amount = z.union([whole(-100, 100), z.enum([...ABILITIES, "proficiency"])]);

const modifier: Schema<Modifier> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("bonus"), to: z.enum(STATS), amount, when }),
  z.strictObject({ type: z.enum(["advantage", "disadvantage"]), on: z.enum(ROLLS), when }),
  z.strictObject({ type: z.literal("extra_damage"), dice, when }),
]);

const mechanics = {
  name,
  modifiers: list(modifier),
  natural_weapon: z.optional(z.strictObject({ name, icon: or(icon, "fangs"), damage: dice, type: damageType })),
};

const doesSomething = z.refine<Omit<Trait, "id">>(
  (trait) => trait.modifiers.length > 0 || trait.natural_weapon !== undefined,
  'has an entry that does nothing: give it "modifiers" or a "natural_weapon"',
);

export const feature: Schema<Omit<Trait, "id">> = z.strictObject(mechanics).check(doesSomething);
export const trait: Schema<Trait> = z.strictObject({ id, ...mechanics }).check(doesSomething);
