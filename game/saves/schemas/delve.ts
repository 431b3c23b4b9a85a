import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { DelveState } from "../../../core/play/delve/mod.ts";

export function delveSchema(_content: Content): Schema<DelveState> {
  return z.object({});
}
