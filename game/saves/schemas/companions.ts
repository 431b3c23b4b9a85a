import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { CompanionsState } from "../../../core/play/companions/mod.ts";

export function companionsSchema(_content: Content): Schema<CompanionsState> {
  return z.object({});
}
