/** The particulars of each pattern and motivation. */
import * as z from "zod/mini";
import type { MotivationDef, PatternDef } from "../../core/society/people/parts.ts";
import type { Stage } from "../../core/society/story.ts";
import { id, list, or, prose, type Ref, type Schema, some, whole } from "./fields.ts";
import { outcomeSchema, socialPredicateSchema } from "./social_predicates.ts";

const percent = whole(0, 100);

export function stagesSchema(ref: Ref): Schema<Stage[]> {
  const predicate = z.optional(socialPredicateSchema(ref));
  return list(z.strictObject({
    id,
    after: z.optional(id),
    when: predicate,
    hours: or(whole(0, 10_000), 0),
    unless: predicate,
    outcomes: list(outcomeSchema(ref)),
  }));
}

function motivationSchema(ref: Ref): Schema<MotivationDef> {
  const side = ref(["factions", "people"]);
  return z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("civilian") }),
    z.strictObject({
      type: z.literal("handler"),
      manages: some(ref("people")),
      pressure: percent,
      directives: stagesSchema(ref),
    }),
    z.strictObject({ type: z.literal("witness"), facts: some(ref("facts")), willingness: percent, fear: percent }),
    z.strictObject({ type: z.literal("turncoat"), allegiance: side, flips: socialPredicateSchema(ref) }),
    z.strictObject({
      type: z.literal("operator"),
      goal: z.strictObject({ cost: whole(1, 100), outcomes: some(outcomeSchema(ref)) }),
      resources: percent,
      competence: percent,
    }),
    z.strictObject({ type: z.literal("skeptic"), target: side }),
  ]);
}

export function partSchemas(ref: Ref): { pattern: Schema<PatternDef>; motivation: Schema<MotivationDef> } {
  const [fact, stages, motivation] = [ref("facts"), stagesSchema(ref), motivationSchema(ref)];
  const waking = [
    z.strictObject({ type: z.enum(["mirror", "anchor", "remnant"]) }),
    z.strictObject({
      type: z.literal("friend"),
      bonded: z.optional(ref("origins")),
      hints: list(fact),
      doubts: list(fact),
      contradictions: some(fact),
    }),
    z.strictObject({ type: z.literal("threshold"), needs: some(fact), reason: prose }),
    z.strictObject({ type: z.literal("system"), faction: ref("factions"), authority: whole(1, 5), procedures: stages }),
  ] as const;
  const dormant = z.strictObject({ pattern: z.discriminatedUnion("type", waking), motivation });
  const pattern = z.discriminatedUnion("type", [
    ...waking,
    z.strictObject({ type: z.literal("ghost"), controls: some(ref("people")), channel: fact }),
    z.strictObject({ type: z.literal("catalyst"), arrives: socialPredicateSchema(ref), chain: stages }),
    z.strictObject({ type: z.literal("nobody"), dormant: z.optional(dormant) }),
  ]);
  return { pattern: or(pattern, { type: "nobody" }), motivation: or(motivation, { type: "civilian" }) };
}
