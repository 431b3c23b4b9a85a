import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { QuestsState } from "../../../core/play/quests/mod.ts";

export function questsSchema(_content: Content): Schema<QuestsState> {
  return z.object({});
}
