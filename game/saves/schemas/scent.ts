import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { MOST_RUNAWAY_PRINTS, MOST_RUNAWAYS } from "../../../core/play/scent/foe_trails.ts";
import { MOST_PRINTS } from "../../../core/play/scent/party_trail.ts";
import { MOST_WARNINGS } from "../../../core/play/scent/places.ts";
import { MOST_SAMPLES } from "../../../core/play/scent/preparations.ts";
import { BREAKS, type ScentState } from "../../../core/play/scent/state.ts";
import { MOST_TRACES } from "../../../core/play/scent/traces.ts";
import { count, key, text, tile, whole } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

function upTo<T>(most: number, item: Schema<T>, least = 0): Schema<T[]> {
  return z.array(item).check(z.minLength(least), z.maxLength(most));
}

export function scentSchema(has: Loaded): Schema<ScentState> {
  const print = { ...tile, time: count };
  const template = idIn(has, "npc_templates");
  const odour = { guise: z.optional(text), fade: z.optional(whole(1)) };
  return z.object({
    sniffing: z.boolean(),
    quarry: z.nullable(z.object({ scent: text, reached: z.optional(z.object({ ...print, by: key })) })),
    stretches: upTo(
      MOST_PRINTS,
      z.object({ ...odour, prints: upTo(MOST_PRINTS, z.object(print), 1), end: z.optional(z.enum(BREAKS)) }),
    ),
    last: z.nullable(z.object(print)),
    runaways: upTo(
      MOST_RUNAWAYS,
      z.object({
        by: key,
        template,
        prints: upTo(MOST_RUNAWAY_PRINTS, z.object(print), 1),
        running: z.boolean(),
      }),
    ),
    laid: z.record(text, count),
    nextFoe: z.nullable(z.object({ ...tile, id: text, template })),
    maskedUntil: count,
    keenUntil: count,
    guises: z.record(text, z.object({ as: text, since: count, until: count })),
    absences: z.record(text, z.object({ arrived: count, since: count, until: z.nullable(count) })),
    goneNoted: z.nullable(count),
    samples: upTo(MOST_SAMPLES, z.object({ of: text, hours: whole(1) })),
    traces: upTo(MOST_TRACES, z.object({ ...odour, fact: key, masked: z.boolean() })),
    warned: upTo(MOST_WARNINGS, text),
  });
}
