import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { LawState } from "../../../core/play/law/mod.ts";

export function lawSchema(_content: Content): Schema<LawState> {
  return z.object({});
}
