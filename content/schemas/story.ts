/** Authored people, and what moves them. */
import * as z from "zod/mini";
import type { StoryContent } from "../../core/play/story/content.ts";
import type { SocietyContent } from "../../core/society/content.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function storyKinds(_ref: Ref): KindSchemas<StoryContent & Pick<SocietyContent, "people">> {
  return { people: z.strictObject({ id, town: id }) };
}
