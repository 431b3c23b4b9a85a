import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { SkyState } from "../../../core/play/sky/mod.ts";

export function skySchema(_content: Content): Schema<SkyState> {
  return z.object({});
}
