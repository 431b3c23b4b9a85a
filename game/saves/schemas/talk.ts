/** The shape of what a save holds of the party's conversations. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { ENDINGS, FALSEHOODS, type TalkState, VOICES } from "../../../core/play/talk/state.ts";
import { WAYS } from "../../../core/society/knowledge/fact.ts";
import { count, key, text } from "./file.ts";
import { type Loaded, topicIn } from "./ids.ts";

export function talkSchema(has: Loaded): Schema<TalkState> {
  const ids = z.array(key);
  const conversation = z.object({
    person: key,
    transcript: z.array(z.object({ by: z.enum(VOICES), text, smells: z.optional(z.enum(FALSEHOODS)) })),
    closed: ids,
    evaded: ids,
    shown: z.array(topicIn(has)),
    tells: count,
    spokeAt: count,
    ended: z.nullable(z.enum(ENDINGS)),
  });
  const dealings = z.object({
    raised: ids,
    tried: z.record(text, z.boolean()),
    told: ids,
    lied: ids,
    withholds: z.boolean(),
    sells: z.boolean(),
    news: z.object({ day: count, count }),
    sulksUntil: count,
    life: z.object({
      asked: ids,
      reply: z.nullable(z.object({ key: text, day: count, isFollowedUp: z.boolean() })),
    }),
  });
  const link = z.object({ who: key, how: z.enum(WAYS), since: count, town: text, from: z.optional(text) });
  return z.object({
    current: z.nullable(conversation),
    near: ids,
    quietUntil: count,
    dealings: z.record(text, dealings),
    traced: z.record(text, z.array(link)),
    frights: z.array(z.object({ who: key, fact: key, until: count })),
    swornOn: count,
  });
}
