import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { CompanionsState } from "../../../core/play/companions/mod.ts";
import { creatureSchema } from "./creature.ts";
import { count, idIn, text } from "./file.ts";

export function companionsSchema(content: Content): Schema<CompanionsState> {
  return z.object({
    together: z.record(text, count),
    coming: z.array(idIn(content.companions, "companion")),
    waiting: z.array(z.object({ member: creatureSchema(content), since: count })),
    heard: z.array(text),
    last: z.object({ remark: count, banter: count, review: count }),
    town: text,
  });
}
