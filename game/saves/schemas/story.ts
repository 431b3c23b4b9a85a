import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { StoryState } from "../../../core/play/story/mod.ts";

export function storySchema(_content: Content): Schema<StoryState> {
  return z.object({});
}
