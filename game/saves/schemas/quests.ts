import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import { HOME_TOWN } from "../../../core/play/quests/content.ts";
import type { Quest, QuestsState, Terms } from "../../../core/play/quests/state.ts";
import { count, idIn, text, tile, whole } from "./file.ts";

export function questsSchema({ quests }: Content): Schema<QuestsState> {
  const binding = z.object({
    id: text,
    name: text,
    at: z.optional(z.object(tile)),
    count: z.optional(whole(1)),
    members: z.optional(z.array(text)),
  });
  const terms = {
    id: text,
    def: idIn(quests, "quest"),
    whim: count,
    town: text,
    roles: z.record(text, binding),
    seconds: count,
    level: z.optional(whole(1)),
    foes: z.array(text),
    fangs: count,
    xp: count,
  };
  const quest = { ...terms, path: z.array(text).check(z.minLength(1)), met: z.array(z.boolean()), since: count };
  const ended = { ...quest, result: z.enum(["done", "failed"]), reason: z.optional(text), paid: count };
  function fitsItsPack(one: Terms | Quest): boolean {
    const { roles = {}, stages = [] } = quests.get(one.def) ?? {};
    return one.roles[HOME_TOWN]?.at !== undefined &&
      Object.keys(roles).every((role) => Object.hasOwn(one.roles, role)) &&
      (!("path" in one) || one.path.every((id) => stages.some((stage) => stage.id === id)));
  }
  function listOf<T extends Terms>(one: Schema<T>): Schema<T[]> {
    return z.array(one.check(z.refine(fitsItsPack, "has a quest whose roles or stages are not those of its pack")));
  }
  const offers = listOf(z.object({ ...terms, isPosted: z.boolean(), isHeard: z.boolean() }));
  return z.object({
    postings: z.record(text, z.object({ round: count, level: count, offers })),
    active: listOf(z.object(quest)),
    ended: listOf(z.object(ended)),
    done: z.record(text, count),
    drawn: count,
    tracked: z.nullable(text),
    restsUntil: count,
  });
}
