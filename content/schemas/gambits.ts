import * as z from "zod/mini";
import {
  type Gambit,
  GAMBIT_ACTIONS,
  GAMBIT_SUBJECTS,
  GAMBIT_TARGETS,
  MAX_GAMBITS,
} from "../../core/rules/ai/gambit.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import type { Vocabulary } from "./effects.ts";
import { id, keyOf, type KindSchemas, name, or, type Ref, type Schema } from "./fields.ts";

export function gambitsSchema(ref: Ref): Schema<Gambit[]> {
  const { power: _power, item: _item, ...plain } = GAMBIT_ACTIONS;
  const common = {
    subject: keyOf(GAMBIT_SUBJECTS),
    condition: ref("gambit_conditions"),
    target: or(keyOf(GAMBIT_TARGETS), "subject"),
  };
  return z.array(z.union([
    z.strictObject({ ...common, action: keyOf(plain) }),
    z.strictObject({ ...common, action: z.literal("power"), using: ref("powers") }),
    z.strictObject({ ...common, action: z.literal("item"), using: ref("items") }),
  ])).check(z.maxLength(MAX_GAMBITS));
}

export function gambitKinds(
  ref: Ref,
  { predicate }: Vocabulary,
): KindSchemas<Pick<RulesContent, "gambit_conditions" | "gambit_sets">> {
  return {
    gambit_conditions: z.strictObject({ id, name, when: z.optional(predicate) }),
    gambit_sets: z.strictObject({ id, name, gambits: gambitsSchema(ref) }),
  };
}
