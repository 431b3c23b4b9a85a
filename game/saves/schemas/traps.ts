import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { TRAP_STATUSES, type TrapsState } from "../../../core/play/traps/state.ts";
import { count, key, text } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function trapsSchema(has: Loaded): Schema<TrapsState> {
  return z.object({
    met: z.record(text, z.object({ kind: idIn(has, "traps"), status: z.enum(TRAP_STATUSES) })),
    carried: z.array(z.object({ who: key, condition: idIn(has, "conditions"), dc: count })),
  });
}
