/** What the hero thinks. */
import * as z from "zod/mini";
import { type MonologueDef, type SensesContent, TRIGGERS } from "../../core/play/senses/content.ts";
import { id, keyOf, type KindSchemas, prose, type Ref, some } from "./fields.ts";
import { socialPredicateSchema } from "./social_predicates.ts";
import { slotFault } from "./society.ts";
import { no } from "./traits.ts";

function checkSlots({ trigger, lines }: MonologueDef, context: z.core.$RefinementCtx): void {
  lines.forEach((line, index) => {
    const message = slotFault(line, [...TRIGGERS[trigger], "town"]);
    if (message) context.issues.push({ code: "custom", input: lines, path: ["lines", index], message });
  });
}

export function monologueKinds(ref: Ref): KindSchemas<SensesContent> {
  return {
    monologue: z.strictObject({
      id,
      origin: ref("origins"),
      trigger: keyOf(TRIGGERS),
      about: z.optional(id),
      when: z.optional(socialPredicateSchema(ref)),
      once: no,
      lines: some(prose),
    }).check(z.superRefine(checkSlots)),
  };
}
