import * as z from "zod/mini";
import type { QuestsContent } from "../../core/play/quests/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function questsKinds(_ref: Ref): KindSchemas<QuestsContent> {
  return { quests: z.strictObject({ id }) };
}
