/** Quests and contracts. */
import * as z from "zod/mini";
import {
  HOME_TOWN,
  type LeadDef,
  type MeetingDef,
  type QuestsContent,
  type RoleDef,
  type StageDef,
} from "../../core/play/quests/content.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { WORLD_SPAN } from "../../core/world/scale.ts";
import { MAX_FLOORS } from "../../core/world/underground.ts";
import { icon, id, type KindSchemas, list, name, or, prose, type Ref, type Schema, some, whole } from "./fields.ts";
import { sceneSchema } from "./scenes.ts";
import { outcomeSchema, socialPredicateSchema, spotSchema } from "./social_predicates.ts";

const MOST_IN_BAND = 8;
/** The loader follows the ways on from every stage, which would take long with thousands. */
const MOST_STAGES = 200;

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
      floors: z.optional(whole(1, MAX_FLOORS)),
    }),
    z.strictObject({
      is: z.literal("band"),
      name,
      foes: z.array(ref("npc_templates")).check(z.minLength(1), z.maxLength(MOST_IN_BAND)),
      leader: z.optional(name),
      banner: z.optional(prose),
      yields: z.optional(z.boolean()),
      spot: z.optional(spotSchema(ref)),
      in: z.optional(id),
      guards: z.optional(whole(0, 20)),
    }).check(z.refine((band) => !band.spot !== !band.in, 'must have one of "spot" and "in"')),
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

function leadSchema(ref: Ref): Schema<LeadDef> {
  return z.strictObject({
    text: prose,
    when: z.optional(socialPredicateSchema(ref)),
    person: z.optional(ref("people")),
    spot: z.optional(spotSchema(ref)),
    role: z.optional(id),
    paper: z.optional(ref("papers")),
  }).check(z.refine(
    ({ person, spot, role, paper }) => [person, spot, role, paper].filter(Boolean).length <= 1,
    'must have at most one of "person", "spot", "role" and "paper"',
  ));
}

function stageSchema(ref: Ref): Schema<StageDef> {
  const when = socialPredicateSchema(ref);
  return z.strictObject({
    id,
    text: prose,
    outcomes: list(outcomeSchema(ref)),
    carrying: z.optional(name),
    objectives: list(
      z.strictObject({ text: prose, when, lasts: no, mark: z.optional(id), leads: list(leadSchema(ref)) }),
    ),
    branches: list(z.strictObject({ when, to: id })),
    deadline: z.optional(z.strictObject({ days: whole(1, 365), to: id })),
    next: z.optional(id),
    meeting: z.optional(meetingSchema(ref)),
    scene: z.optional(sceneSchema(ref)),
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
      main: no,
      wordings: some(z.strictObject({ title: name, text: prose })),
      roles: or(z.record(id, roleSchema(ref)), {}),
      stages: z.array(stageSchema(ref)).check(z.minLength(1), z.maxLength(MOST_STAGES)),
      reward: or(reward, { fangs: 0, worth: 0, xp: 0, reputation: 0 }),
      when: z.optional(socialPredicateSchema(ref)),
      contract: z.optional(
        z.strictObject({ weight: or(whole(1, 100), 10), pinned: no, most: z.optional(whole(1, 99)) }),
      ),
    }),
  };
}
