import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { SensesState } from "../../../core/play/senses/mod.ts";
import { count, key, text, tile } from "./file.ts";

export function sensesSchema(): Schema<SensesState> {
  const tail = z.object({
    person: key,
    begun: count,
    clock: count,
    mark: z.object(tile),
    markedAt: count,
    isUnderWay: z.boolean(),
  });
  return z.object({
    wordsAt: count,
    murmurAt: count,
    voices: z.array(text),
    tail: z.nullable(tail),
    wariness: z.record(text, z.object({ day: count, steps: count, hasNoticed: z.boolean() })),
    thoughts: z.record(text, count),
    fired: z.record(text, count),
    spent: z.array(text),
    place: z.nullable(text),
    visits: z.record(text, count),
    lesson: z.nullable(text),
  });
}
