import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { JournalState } from "../../../core/play/journal/mod.ts";

export function journalSchema(_content: Content): Schema<JournalState> {
  return z.object({});
}
