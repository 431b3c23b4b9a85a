import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { CompanionsState } from "../../../core/play/companions/mod.ts";
import { creatureSchema } from "./creature.ts";
import { count, text } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function companionsSchema(has: Loaded): Schema<CompanionsState> {
  return z.object({
    together: z.record(text, count),
    coming: z.array(idIn(has, "companions")),
    waiting: z.array(z.object({ member: creatureSchema(has), since: count })),
    heard: z.array(text),
    last: z.object({ remark: count, banter: count, review: count }),
    town: text,
  });
}
