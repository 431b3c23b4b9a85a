import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { LawState } from "../../../core/play/law/mod.ts";
import { count, key, text, tile } from "./file.ts";

export function lawSchema(): Schema<LawState> {
  const [at, flag] = [z.object(tile), z.boolean()];
  return z.object({
    missions: z.array(
      z.object({ who: key, purpose: z.enum(["report", "fetch"]), fact: key, due: count, until: count }),
    ),
    warrants: z.array(
      z.object({ town: text, fact: key, told: z.nullable(count), pleaded: flag, waived: flag, defied: flag }),
    ),
    arrest: z.nullable(z.object({ guard: key, town: text, at, since: count, words: text })),
    respite: count,
    jailedUntil: count,
    challenged: z.nullable(count),
    prisoners: z.array(z.object({ who: key, matter: text, cell: at, until: count })),
    bodies: z.array(z.object({ fact: key, until: count })),
    warning: z.nullable(z.object({ town: text, building: text, since: count, ignored: flag })),
    brawl: z.nullable(z.object({ fact: key, lethal: flag, slain: z.array(key) })),
    round: count,
    rummaged: z.nullable(z.object({ at, time: count })),
    emptied: z.record(text, count),
    picked: z.array(text),
    tidings: z.record(
      text,
      z.nullable(z.object({ fact: key, teller: key, hearer: key, hailed: z.boolean(), until: count })),
    ),
    alms: z.record(text, z.object({ count, day: count })),
  });
}
