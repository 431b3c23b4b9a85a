import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { FRIEND_PHASES, type StoryState } from "../../../core/society/story.ts";
import { count, key, text, whole } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function storySchema(has: Loaded): Schema<StoryState> {
  const arc = z.object({ phase: z.enum(FRIEND_PHASES), talks: count, talkedAt: count, discovered: z.boolean() });
  return z.object({
    begun: z.boolean(),
    arcs: z.record(text, arc),
    visits: z.record(text, z.object({ days: count, lastDay: count })),
    gauges: z.record(text, whole(0, 100)),
    flipped: z.array(text),
    takenUp: z.array(text),
    due: z.record(text, count),
    passed: z.array(text),
    errands: z.array(z.object({ who: key, whom: key, fact: idIn(has, "facts") })),
  });
}
