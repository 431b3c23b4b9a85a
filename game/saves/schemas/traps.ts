import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import { TRAP_STATUSES, type TrapsState } from "../../../core/play/traps/state.ts";
import { count, idIn, text } from "./file.ts";

export function trapsSchema(content: Content): Schema<TrapsState> {
  return z.object({
    met: z.record(text, z.object({ kind: idIn(content.traps, "trap"), status: z.enum(TRAP_STATUSES) })),
    carried: z.array(z.object({ who: text, condition: idIn(content.conditions, "condition"), dc: count })),
  });
}
