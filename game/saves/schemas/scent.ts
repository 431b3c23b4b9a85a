import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { ScentState } from "../../../core/play/scent/mod.ts";

export function scentSchema(_content: Content): Schema<ScentState> {
  return z.object({});
}
