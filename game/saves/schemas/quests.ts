import * as z from "zod/mini";
import { or, type Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import { HOME_TOWN, type StageDef } from "../../../core/play/quests/content.ts";
import type { Quest, QuestsState, Terms } from "../../../core/play/quests/state.ts";
import { count, idIn, text, tile, whole } from "./file.ts";

/** A pack may have rewritten a quest since the save. What is in hand and no longer fits is set aside for the game to mend. */
function fitted({ quests }: Content, state: QuestsState): QuestsState {
  function stageIn({ def }: Terms, id?: string): StageDef | undefined {
    return quests.get(def)?.stages.find((stage) => stage.id === id);
  }
  function isCast({ def, roles }: Terms): boolean {
    return Object.keys(quests.get(def)?.roles ?? {}).every((role) => Object.hasOwn(roles, role));
  }
  function fits(quest: Quest): boolean {
    const stage = stageIn(quest, quest.path.at(-1));
    return stage !== undefined && !stage.ends && isCast(quest);
  }
  function trimmed<T extends Quest>(quest: T): T {
    return { ...quest, path: quest.path.filter((id) => stageIn(quest, id)) };
  }
  for (const postings of Object.values(state.postings)) {
    postings.offers = postings.offers.filter((offer) => quests.get(offer.def)?.contract && isCast(offer));
  }
  return {
    ...state,
    active: state.active.filter(fits).map(trimmed),
    outdated: [...state.outdated, ...state.active.filter((quest) => !fits(quest))],
    ended: state.ended.map(trimmed),
    owed: Object.fromEntries(Object.entries(state.owed).filter(([id]) => quests.has(id))),
  };
}

export function questsSchema(content: Content): Schema<QuestsState> {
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
    def: idIn(content.quests, "quest"),
    path: z.array(text),
    met: z.array(z.boolean()),
    since: count,
  };
  const ended = { ...quest, result: z.enum(["done", "failed"]), reason: z.optional(text), paid: count };
  const offers = z.array(z.object({ ...terms, isPosted: z.boolean(), isHeard: z.boolean() }));
  const words = z.optional(text);
  const band = z.object({ members: z.array(text), dungeon: words, leader: words, banner: words });
  const saved = z.object({
    postings: z.record(text, z.object({ round: count, level: count, offers })),
    active: z.array(z.object(quest)),
    outdated: or(z.array(z.object(quest)), []),
    ended: z.array(z.object(ended)),
    done: z.record(text, count),
    drawn: count,
    tracked: z.nullable(text),
    lead: or(z.nullable(text), null),
    owed: or(z.record(text, z.object({ town: text, restsUntil: count })), {}),
    bands: or(z.record(text, band), {}),
  });
  return z.pipe(saved, z.transform((state) => fitted(content, state)));
}
