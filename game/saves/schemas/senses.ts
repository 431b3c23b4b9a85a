import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { SensesState } from "../../../core/play/senses/mod.ts";

export function sensesSchema(_content: Content): Schema<SensesState> {
  return z.object({});
}
