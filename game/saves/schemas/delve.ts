import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { DelveState } from "../../../core/play/delve/mod.ts";
import { MAX_FLOORS } from "../../../core/world/underground.ts";
import { idIn, text, whole } from "./file.ts";

export function delveSchema(content: Content): Schema<DelveState> {
  const lore = idIn(content.lore, "inscription");
  const delving = z.object({
    deepest: whole(0, MAX_FLOORS),
    keys: z.array(text),
    opened: z.array(text),
    read: z.record(text, lore),
    cleared: z.boolean(),
  });
  return z.object({ dungeons: z.record(text, delving), lore: z.array(lore).check(z.maxLength(content.lore.size)) });
}
