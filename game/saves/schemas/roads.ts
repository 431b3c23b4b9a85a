import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { RoadsState } from "../../../core/play/roads/mod.ts";

export function roadsSchema(_content: Content): Schema<RoadsState> {
  return z.object({});
}
