import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Aside } from "../../../core/play/set_aside.ts";
import { count, packsSchema, text, tile } from "./file.ts";

const holder = z.object({
  at: z.object({ ...tile, level: count }),
  id: z.optional(text),
  inParty: z.optional(z.boolean()),
  body: z.optional(text),
});

/** A value is checked when it is put back, along with the rest of the state. */
export const asideSchema: Schema<Aside> = z.object({
  packs: packsSchema,
  orphans: z.array(z.object({
    needs: z.array(z.object({ kind: text, id: text })),
    path: z.array(text),
    value: z.unknown(),
    holder: z.optional(holder),
  })),
});
