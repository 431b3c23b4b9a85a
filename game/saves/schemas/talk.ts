import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { TalkState } from "../../../core/play/talk/mod.ts";

export function talkSchema(_content: Content): Schema<TalkState> {
  return z.object({});
}
