import * as z from "zod/mini";
import { or, type Schema } from "../../../content/schemas/fields.ts";
import { HOME_TOWN } from "../../../core/play/quests/content.ts";
import type { QuestsState } from "../../../core/play/quests/state.ts";
import { count, text, tile, whole } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function questsSchema(has: Loaded): Schema<QuestsState> {
  const binding = z.object({
    id: text,
    name: text,
    at: z.optional(z.object(tile)),
    count: z.optional(whole(1)),
    members: z.optional(z.array(text)),
  });
  const terms = {
    id: text,
    def: text,
    whim: count,
    town: text,
    roles: z.record(text, binding).check(
      z.refine((roles) => roles[HOME_TOWN]?.at !== undefined, "is damaged: it has a quest with no town"),
    ),
    seconds: count,
    level: z.optional(whole(1)),
    foes: z.array(text),
    fangs: count,
    xp: count,
  };
  const quest = {
    ...terms,
    def: idIn(has, "quests"),
    path: z.array(text),
    met: z.array(z.boolean()),
    since: count,
  };
  const inHand = z.object({ ...quest, foes: z.array(idIn(has, "npc_templates")) });
  const ended = { ...quest, result: z.enum(["done", "failed"]), reason: z.optional(text), paid: count };
  const offers = z.array(z.object({ ...terms, isPosted: z.boolean(), isHeard: z.boolean() }));
  const words = z.optional(text);
  const band = z.object({ members: z.array(text), dungeon: words, leader: words, banner: words });
  return z.object({
    postings: z.record(text, z.object({ round: count, level: count, offers })),
    active: z.array(inHand),
    outdated: or(z.array(inHand), []),
    ended: z.array(z.object(ended)),
    done: z.record(text, count),
    drawn: count,
    tracked: z.nullable(text),
    lead: or(z.nullable(text), null),
    owed: or(z.record(idIn(has, "quests"), z.object({ town: text, restsUntil: count })), {}),
    bands: or(z.record(text, band), {}),
  });
}
