/** Quests and contracts. */
import * as z from "zod/mini";
import {
  HOME_TOWN,
  type MeetingDef,
  type QuestsContent,
  type RoleDef,
  type StageDef,
} from "../../core/play/quests/content.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { WORLD_SPAN } from "../../core/world/scale.ts";
import { icon, id, type KindSchemas, list, name, or, prose, type Ref, type Schema, whole } from "./fields.ts";
import { outcomeSchema, socialPredicateSchema, some } from "./social_predicates.ts";

const no = or(z.boolean(), false);

function roleSchema(ref: Ref): Schema<RoleDef> {
  const leeway = or(whole(0, MAX_LEVEL), 1);
  const [of, level] = [or(id, HOME_TOWN), whole(1, MAX_LEVEL)];
  const levels = z.tuple([level, level]).check(z.refine(([least, most]) => least <= most, "must have the lower first"));
  return z.discriminatedUnion("is", [
    z.strictObject({
      is: z.literal("person"),
      id: z.optional(ref("people")),
      of,
      trades: list(ref("trades")),
      stand_in: no,
    }),
    z.strictObject({ is: z.literal("stranded"), at: id }),
    z.strictObject({ is: z.literal("town"), of, nearest: or(whole(1, 20), 3) }),
    z.strictObject({
      is: z.enum(["dungeon", "site"]),
      kinds: list(ref("sites")),
      of,
      levels: z.optional(levels),
      leeway,
      within: or(whole(1, 2 * WORLD_SPAN), 2 * WORLD_SPAN),
      unknown: no,
    }),
    z.strictObject({ is: z.literal("cellar"), of, leeway }),
    z.strictObject({ is: z.literal("foes"), of }),
    z.strictObject({
      is: z.literal("goods"),
      among: some(z.strictObject({ item: ref("items"), count: whole(1, 99), name, level: or(level, 1) })),
      gathered: no,
    }),
    z.strictObject({ is: z.literal("words"), among: some(name) }),
    z.strictObject({ is: z.literal("same"), quest: ref("quests"), role: id }),
  ]);
}

function meetingSchema(ref: Ref): Schema<MeetingDef> {
  const approach = z.enum(["charm", "convince", "bribe", "deceive", "press", "read"]);
  return z.strictObject({
    text: prose,
    with: id,
    or_board: no,
    choices: some(z.strictObject({
      id,
      prompt: prose,
      when: z.optional(socialPredicateSchema(ref)),
      check: z.optional(z.strictObject({ approach, dc: whole(1, 40), rebuff: prose })),
      replies: some(prose),
      takes: z.optional(id),
      to: id,
    })),
  });
}

function stageSchema(ref: Ref): Schema<StageDef> {
  const when = socialPredicateSchema(ref);
  return z.strictObject({
    id,
    text: prose,
    outcomes: list(outcomeSchema(ref)),
    carrying: z.optional(name),
    objectives: list(z.strictObject({ text: prose, when, lasts: no, mark: z.optional(id) })),
    branches: list(z.strictObject({ when, to: id })),
    deadline: z.optional(z.strictObject({ days: whole(1, 365), to: id })),
    next: z.optional(id),
    meeting: z.optional(meetingSchema(ref)),
    ends: z.optional(z.enum(["done", "failed"])),
    pay: or(whole(0, 1000), 100),
  });
}

export function questsKinds(ref: Ref): KindSchemas<QuestsContent> {
  const reward = z.strictObject({
    fangs: or(whole(0, 1000), 0),
    worth: or(whole(0, 20), 0),
    xp: or(whole(0, 200), 0),
    reputation: or(whole(0, 50), 0),
  });
  return {
    quests: z.strictObject({
      id,
      icon,
      wordings: some(z.strictObject({ title: name, text: prose })),
      roles: or(z.record(id, roleSchema(ref)), {}),
      stages: some(stageSchema(ref)),
      reward: or(reward, { fangs: 0, worth: 0, xp: 0, reputation: 0 }),
      when: z.optional(socialPredicateSchema(ref)),
      contract: z.optional(
        z.strictObject({ weight: or(whole(1, 100), 10), pinned: no, most: z.optional(whole(1, 99)) }),
      ),
    }),
  };
}
