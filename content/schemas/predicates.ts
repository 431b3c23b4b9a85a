/** The predicate language. */
import * as z from "zod/mini";
import { ABILITIES } from "../../core/rules/abilities.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { DAMAGE_TYPES } from "../../core/rules/damage_types.ts";
import type { Predicate } from "../../core/rules/effects/predicate.ts";
import { TRAININGS } from "../../core/rules/items/item.ts";
import { ATTACK_TAGS, ROLES } from "../../core/rules/sheet.ts";
import { SKILLS } from "../../core/rules/skills.ts";
import { type Ref, type Schema, some, whole } from "./fields.ts";

export const ability = z.enum(ABILITIES);
export const skill = z.enum(SKILLS);
export const damageType = z.enum(DAMAGE_TYPES);
export const training = z.enum(TRAININGS);
export const attackTag = z.enum(ATTACK_TAGS);
export const level: Schema<number> = whole(1, MAX_LEVEL);
export const tiles: Schema<number> = whole(1, 20);

const who = z.enum(["self", "target"]);

export function predicateSchema(ref: Ref): Schema<Predicate> {
  const predicate: Schema<Predicate> = z.lazy(() =>
    z.discriminatedUnion("test", [
      z.strictObject({ test: z.enum(["all", "any"]), of: some(predicate) }),
      z.strictObject({ test: z.literal("not"), of: predicate }),
      z.strictObject({ test: z.enum(["hp_below", "mp_below"]), who, percent: whole(1, 100) }),
      z.strictObject({ test: z.enum(["unhurt", "down", "dying", "afflicted", "concealed", "able"]), who }),
      z.strictObject({ test: z.literal("has_condition"), who, condition: ref("conditions") }),
      z.strictObject({ test: z.literal("is"), who, role: z.enum(ROLES) }),
      z.strictObject({ test: z.enum(["foes_near", "allies_near"]), who, tiles, count: whole(1, 20) }),
      z.strictObject({ test: z.enum(["within", "moved"]), tiles }),
      z.strictObject({ test: z.enum(["attack_is", "wielding"]), tag: attackTag }),
      z.strictObject({ test: z.literal("ability_is"), ability }),
      z.strictObject({ test: z.literal("skill_is"), skill }),
      z.strictObject({ test: z.literal("damage_is"), type: damageType }),
      z.strictObject({ test: z.literal("wearing"), training }),
      z.strictObject({ test: z.enum(["has_advantage", "unarmoured", "first_round", "first_attack"]) }),
      z.strictObject({ test: z.enum(["ally_beside_target", "target_is_source", "can_manhandle", "target_larger"]) }),
    ])
  );
  return predicate;
}
