/** Companions, and what they say. */
import * as z from "zod/mini";
import {
  type CompanionsContent,
  MILESTONES,
  REMARK_SLOTS,
  REMARK_TRIGGERS,
} from "../../core/play/companions/content.ts";
import { colour, id, type KindSchemas, list, name, prose, type Ref, some } from "./fields.ts";
import { outcomeSchema, socialPredicateSchema } from "./social_predicates.ts";
import { slotFault } from "./society.ts";

/** As many as the bubbles can keep in hand. */
const MOST_IN_EXCHANGE = 5;

const spoken = prose.check(z.superRefine((text, { issues }) => {
  const message = slotFault(text, REMARK_SLOTS);
  if (message) issues.push({ code: "custom", input: text, message });
}));

export function companionsKinds(ref: Ref): KindSchemas<CompanionsContent> {
  const when = z.optional(socialPredicateSchema(ref));
  const companion = ref("companions");
  return {
    companions: z.strictObject({
      id,
      name,
      species: ref("species"),
      class: ref("classes"),
      subclass: ref("subclasses"),
      background: ref("backgrounds"),
      colours: z.strictObject({ disc: colour, figure: colour }),
      description: prose,
      milestones: list(z.strictObject({ on: z.enum(MILESTONES), outcomes: some(outcomeSchema(ref)) })),
    }),
    remarks: z.strictObject({ id, companion, trigger: z.enum(REMARK_TRIGGERS), when, lines: some(spoken) }),
    banter: z.strictObject({
      id,
      when,
      lines: z.array(z.strictObject({ companion, text: spoken })).check(z.minLength(2), z.maxLength(MOST_IN_EXCHANGE)),
    }),
  };
}
