import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { TrapsState } from "../../../core/play/traps/mod.ts";

export function trapsSchema(_content: Content): Schema<TrapsState> {
  return z.object({});
}
