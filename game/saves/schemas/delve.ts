import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { DelveState } from "../../../core/play/delve/mod.ts";
import { MAX_FLOORS } from "../../../core/world/underground.ts";
import { text, whole } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function delveSchema(has: Loaded): Schema<DelveState> {
  const lore = idIn(has, "lore");
  const delving = z.object({
    deepest: whole(0, MAX_FLOORS),
    keys: z.array(text),
    opened: z.array(text),
    read: z.record(text, lore),
    cleared: z.boolean(),
  });
  return z.object({
    dungeons: z.record(text, delving),
    lore: z.array(lore).check(z.refine((ids) => new Set(ids).size === ids.length)),
  });
}
