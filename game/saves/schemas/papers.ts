import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { PapersState } from "../../../core/play/papers/mod.ts";

export function papersSchema(_content: Content): Schema<PapersState> {
  return z.object({});
}
