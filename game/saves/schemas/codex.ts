import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { CodexState } from "../../../core/play/codex/mod.ts";

export function codexSchema(_content: Content): Schema<CodexState> {
  return z.object({});
}
