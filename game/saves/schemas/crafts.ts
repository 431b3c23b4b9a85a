import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { CraftsState } from "../../../core/play/crafts/mod.ts";

export function craftsSchema(_content: Content): Schema<CraftsState> {
  return z.object({});
}
