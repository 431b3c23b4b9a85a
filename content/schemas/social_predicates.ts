/** The questions about people, and the outcomes, that dialogue and story are written in. */
import * as z from "zod/mini";
import type { Outcome } from "../../core/society/outcome.ts";
import { MOODS } from "../../core/society/people/minds.ts";
import { ACTIVITIES } from "../../core/society/people/person.ts";
import { type SocialPredicate, STAND_INS } from "../../core/society/predicate.ts";
import { REPUTES } from "../../core/society/standing.ts";
import { DAY_PHASES } from "../../core/world/clock.ts";
import { id, or, type Ref, type Schema, whole } from "./fields.ts";

export const score: Schema<number> = whole(-100, 100);

function whoSchema(ref: Ref): Schema<string> {
  return ref("people", STAND_INS);
}

export function socialPredicateSchema(ref: Ref): Schema<SocialPredicate> {
  const who = whoSchema(ref);
  const predicate: Schema<SocialPredicate> = z.lazy(() =>
    z.discriminatedUnion("test", [
      z.strictObject({ test: z.enum(["all", "any"]), of: z.array(predicate).check(z.minLength(1)) }),
      z.strictObject({ test: z.literal("not"), of: predicate }),
      z.strictObject({ test: z.enum(["alive", "named", "same_clade"]), who }),
      z.strictObject({ test: z.literal("is_person"), who, id: ref("people") }),
      z.strictObject({ test: z.literal("mood_is"), who, mood: z.enum(MOODS) }),
      z.strictObject({ test: z.literal("doing"), who, activity: z.enum(ACTIVITIES) }),
      z.strictObject({ test: z.literal("stressed"), who, percent: whole(1, 100) }),
      z.strictObject({ test: z.literal("knows"), who, fact: ref("facts") }),
      z.strictObject({ test: z.literal("flag"), flag: id }),
      z.strictObject({ test: z.literal("phase_is"), phase: z.enum(DAY_PHASES) }),
      z.strictObject({ test: z.literal("day_from"), day: whole(1, 10_000) }),
      z.strictObject({ test: z.literal("in_town"), id: ref("capitals") }),
      z.strictObject({ test: z.literal("repute_is"), repute: z.enum(REPUTES) }),
      z.strictObject({ test: z.literal("leans"), axis: z.enum(["law", "good"]), from: score }),
      z.strictObject({ test: z.literal("hero_is"), what: z.enum(["origin", "class", "background", "clade"]), id }),
      z.strictObject({ test: z.literal("carrying"), item: ref("items") }),
    ])
  );
  return predicate;
}

export function outcomeSchema(ref: Ref): Schema<Outcome> {
  const shift = or(score, 0);
  return z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("flag"), flag: id }),
    z.strictObject({ type: z.literal("stir"), who: whoSchema(ref), stress: shift, regard: shift }),
    z.strictObject({ type: z.literal("standing"), law: shift, good: shift, reputation: shift }),
    z.strictObject({ type: z.literal("fangs"), amount: whole(-10_000, 10_000) }),
    z.strictObject({ type: z.literal("give"), item: ref("items"), count: or(whole(1, 99), 1) }),
  ]);
}
