/** The questions about people, and the outcomes, that dialogue and story are written in. */
import * as z from "zod/mini";
import { TALLY_NAMES } from "../../core/play/codex/tallies.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { DAMAGE_TYPES } from "../../core/rules/damage_types.ts";
import type { Outcome } from "../../core/society/outcome.ts";
import { MOODS } from "../../core/society/people/minds.ts";
import { GAUGES } from "../../core/society/people/parts.ts";
import { ACTIVITIES, MOTIVATIONS, PATTERNS } from "../../core/society/people/person.ts";
import { type SocialPredicate, STAND_INS } from "../../core/society/predicate.ts";
import { ROLE_MARK } from "../../core/society/roles.ts";
import { REPUTES } from "../../core/society/standing.ts";
import { FAMILIARITIES, FRIEND_PHASES } from "../../core/society/story.ts";
import type { TownSpot } from "../../core/society/world_question.ts";
import { DAY_PHASES } from "../../core/world/clock.ts";
import { dice, id, list, name, noted, or, type Ref, type Schema, shared, some, whole } from "./fields.ts";

export const score: Schema<number> = whole(-100, 100);

/** The loader checks that there is such a role. */
const role = noted(z.string().check(z.regex(/^\w+(\.\w+)?$/, 'must be a role, such as "clerk" or "trail.clerk"')), {
  title: "a quest's role",
});

/** Wherever a stand-in such as "speaker" will do, so will a role. */
export function whoSchema(ref: Ref, standIns: readonly string[] = STAND_INS): Schema<string> {
  const person = ref("people", standIns);
  const field = z.string().check(z.superRefine((who, { issues }) => {
    const { error } = who.startsWith(ROLE_MARK) ? role.safeParse(who.slice(ROLE_MARK.length)) : person.safeParse(who);
    for (const { message } of error?.issues ?? []) issues.push({ code: "custom", input: who, message });
  }));
  const { title, examples } = z.globalRegistry.get(person) ?? {};
  return noted(field, { title: `${title}, or a role after ${ROLE_MARK}`, examples });
}

export const spotSchema = shared((ref): Schema<TownSpot> => {
  const tile = z.optional(z.tuple([whole(0, 255), whole(0, 255)]));
  return z.strictObject({ town: ref("capitals"), at: name, nth: or(whole(1, 99), 1), tile });
});

function buildPredicate(ref: Ref): Schema<SocialPredicate> {
  const who = whoSchema(ref);
  const predicate: Schema<SocialPredicate> = z.lazy(() =>
    z.discriminatedUnion("test", [
      z.strictObject({ test: z.enum(["all", "any"]), of: some(predicate) }),
      z.strictObject({ test: z.literal("not"), of: predicate }),
      z.strictObject({
        test: z.enum(["alive", "present", "named", "same_clade", "discovered", "flipped", "controlled"]),
        who,
      }),
      z.strictObject({ test: z.literal("pattern_is"), who, pattern: z.enum(PATTERNS) }),
      z.strictObject({ test: z.literal("motivation_is"), who, motivation: z.enum(MOTIVATIONS) }),
      z.strictObject({ test: z.literal("arc"), who, phases: some(z.enum(FRIEND_PHASES)) }),
      z.strictObject({ test: z.literal("familiar"), who, stage: z.enum(FAMILIARITIES) }),
      z.strictObject({ test: z.enum(["regard", ...GAUGES]), who, from: score }),
      z.strictObject({ test: z.literal("hours"), from: whole(0, 23), to: whole(0, 24) }),
      z.strictObject({ test: z.literal("stage"), triangle: ref("triangles"), stage: id }),
      z.strictObject({ test: z.literal("fangs"), from: whole(1, 10_000) }),
      z.strictObject({ test: z.literal("is_person"), who, id: ref("people") }),
      z.strictObject({ test: z.literal("mood_is"), who, mood: z.enum(MOODS) }),
      z.strictObject({ test: z.literal("doing"), who, activity: z.enum(ACTIVITIES) }),
      z.strictObject({ test: z.literal("stressed"), who, percent: whole(1, 100) }),
      z.strictObject({ test: z.literal("knows"), who, fact: ref("facts") }),
      z.strictObject({ test: z.literal("flag"), flag: id }),
      z.strictObject({ test: z.literal("phase_is"), phase: z.enum(DAY_PHASES) }),
      z.strictObject({ test: z.literal("day_from"), day: whole(1, 10_000) }),
      z.strictObject({ test: z.literal("in_town"), id: ref("capitals") }),
      z.strictObject({ test: z.literal("repute_is"), repute: z.enum(REPUTES) }),
      z.strictObject({ test: z.literal("leans"), axis: z.enum(["law", "good"]), from: score }),
      z.strictObject({ test: z.literal("hero_is"), what: z.enum(["origin", "class", "background", "clade"]), id }),
      z.strictObject({ test: z.literal("carrying"), item: ref("items") }),
      z.strictObject({ test: z.literal("weather_is"), among: some(ref("weathers")) }),
      z.strictObject({ test: z.literal("biome_is"), among: some(ref("biomes")) }),
      z.strictObject({ test: z.literal("season_is"), among: some(z.enum(["spring", "summer", "autumn", "winter"])) }),
      z.strictObject({ test: z.enum(["danger_from", "level_from", "party_from"]), from: whole(1, MAX_LEVEL) }),
      z.strictObject({
        test: z.enum(["cleared", "looted", "beaten", "holding", "reached", "talking", "visiting"]),
        role,
      }),
      z.strictObject({
        test: z.literal("quest"),
        quest: ref("quests"),
        is: z.enum(["begun", "active", "done", "failed"]),
        stage: z.optional(id),
      }),
      z.strictObject({ test: z.enum(["mounted", "underground"]) }),
      z.strictObject({ test: z.literal("at"), spot: spotSchema(ref), within: or(whole(0, 64), 2) }),
      z.strictObject({ test: z.literal("has_paper"), paper: ref("papers") }),
      z.strictObject({ test: z.literal("with_companion"), companion: ref("companions") }),
      z.strictObject({ test: z.literal("ending"), among: list(ref("endings")) }),
      z.strictObject({ test: z.literal("tally"), of: z.enum(TALLY_NAMES), from: whole(1, 1_000_000) }),
    ])
  );
  return predicate;
}

function buildOutcome(ref: Ref): Schema<Outcome> {
  const shift = or(score, 0);
  const who = whoSchema(ref, ["speaker", "listener"]);
  return z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("flag"), flag: id }),
    z.strictObject({ type: z.literal("stir"), who, stress: shift, regard: shift }),
    z.strictObject({ type: z.literal("standing"), law: shift, good: shift, reputation: shift }),
    z.strictObject({ type: z.literal("fangs"), amount: whole(-10_000, 10_000) }),
    z.strictObject({ type: z.enum(["give", "take"]), item: ref("items"), count: or(whole(1, 99), 1) }),
    z.strictObject({ type: z.enum(["xp", "heal"]), percent: whole(1, 100) }),
    z.strictObject({
      type: z.literal("hurt"),
      label: name,
      dice,
      damage: z.enum(DAMAGE_TYPES),
      whom: or(z.enum(["one", "all"]), "one"),
    }),
    z.strictObject({ type: z.literal("delay"), minutes: whole(1, 1440) }),
    z.strictObject({ type: z.literal("reveal"), kinds: list(ref("sites")), far: z.optional(z.boolean()) }),
    z.strictObject({ type: z.literal("quest"), quest: ref("quests") }),
    z.strictObject({ type: z.literal("level"), level: whole(2, MAX_LEVEL) }),
    z.strictObject({
      type: z.literal("learn"),
      fact: ref("facts"),
      how: or(z.enum(["saw", "smelled", "examined"]), "examined"),
    }),
    z.strictObject({ type: z.literal("post_foes"), role }),
    z.strictObject({ type: z.literal("ending"), ending: ref("endings") }),
    z.strictObject({ type: z.literal("paper"), paper: ref("papers") }),
    z.strictObject({ type: z.literal("join"), companion: ref("companions") }),
    z.strictObject({ type: z.enum(GAUGES), who, amount: score }),
    z.strictObject({ type: z.literal("tell"), who: whoSchema(ref), whom: who, fact: ref("facts") }),
    z.strictObject({ type: z.literal("routine"), who: ref("people"), routine: id }),
    z.strictObject({ type: z.enum(["die", "leave", "arrive", "confront", "introduce"]), who }),
  ]);
}

export const socialPredicateSchema = shared(buildPredicate);
export const outcomeSchema = shared(buildOutcome);
