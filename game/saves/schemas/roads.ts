import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { MOST_TRODDEN } from "../../../core/play/roads/meeting.ts";
import { MOST_NOTES, whyNotNote } from "../../../core/play/roads/notes.ts";
import { NOTE_ICONS, type RoadsState } from "../../../core/play/roads/state.ts";
import { count, text, tile } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function roadsSchema(has: Loaded): Schema<RoadsState> {
  const [event, at] = [idIn(has, "travel_events"), z.object(tile)];
  const words = text.check(z.refine((text) => !whyNotNote(text), "is not a note that a map could hold"));
  return z.object({
    mount: z.nullable(idIn(has, "mounts")),
    notes: z.array(z.object({ at, text: words, icon: z.enum(NOTE_ICONS) })).check(z.maxLength(MOST_NOTES)),
    pending: z.nullable(z.object({ event, at, towards: at })),
    seen: z.array(event),
    met: count,
    stretches: count,
    trodden: z.array(z.object({ stretch: count, time: count })).check(z.maxLength(MOST_TRODDEN)),
  });
}
