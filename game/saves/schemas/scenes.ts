import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { ScenesState } from "../../../core/play/scenes/mod.ts";

export function scenesSchema(_content: Content): Schema<ScenesState> {
  return z.object({});
}
