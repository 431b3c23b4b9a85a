/** What an opening is made of, beside its quest. */
import * as z from "zod/mini";
import type { LawContent } from "../../core/play/law/good_turns.ts";
import { HINT_CUES, type LessonsContent } from "../../core/play/lessons/content.ts";
import type { ScentContent } from "../../core/play/scent/laid_trails.ts";
import { id, type KindSchemas, list, prose, type Ref, some } from "./fields.ts";
import { outcomeSchema, socialPredicateSchema, spotSchema } from "./social_predicates.ts";
import { no } from "./traits.ts";

export function lessonsKinds(ref: Ref): KindSchemas<LessonsContent & ScentContent & LawContent> {
  const [when, spot] = [socialPredicateSchema(ref), spotSchema(ref)];
  return {
    lessons: z.strictObject({
      id,
      when,
      card: list(z.strictObject({ when: z.optional(when), premise: prose, lead: prose })),
      hints: list(
        z.strictObject({
          when: z.optional(when),
          cue: z.optional(z.enum(HINT_CUES)),
          text: prose,
          touch_text: z.optional(prose),
          ends_on_map: no,
          unaided: no,
        }),
      ),
      outcomes: some(outcomeSchema(ref)),
    }),
    laid_trails: z.strictObject({ id, as: ref("people"), through: z.array(spot).check(z.minLength(2)), when }),
    good_turns: z.strictObject({ id, when, fact: ref("facts"), told_at: spot }),
  };
}
