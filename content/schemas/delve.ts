import * as z from "zod/mini";
import type { DelveContent } from "../../core/play/delve/mod.ts";
import { ABILITIES } from "../../core/rules/abilities.ts";
import { DAMAGE_TYPES } from "../../core/rules/damage_types.ts";
import { SKILLS } from "../../core/rules/skills.ts";
import { dice, id, type KindSchemas, name, prose, type Ref, some, whole } from "./fields.ts";

export function delveKinds(ref: Ref): KindSchemas<DelveContent> {
  return {
    lore: z.strictObject({ id, title: name, text: prose, dungeons: some(ref("dungeons")) }),
    hazards: z.strictObject({
      id: ref("fixtures"),
      check: z.enum([...SKILLS, ...ABILITIES]),
      dc: whole(1, 30),
      damage: dice,
      type: z.enum(DAMAGE_TYPES),
      condition: z.optional(ref("conditions")),
      passed: prose,
      failed: prose,
    }),
  };
}
