/** Authored people, and what moves them. */
import * as z from "zod/mini";
import type { ClueDef, StoryContent } from "../../core/play/story/content.ts";
import type { SocietyContent } from "../../core/society/content.ts";
import type { PersonDef } from "../../core/society/people/authored.ts";
import { ACCESSES, ACTIVITIES, TEMPERS, TIE_KINDS, TRUSTS } from "../../core/society/people/person.ts";
import { calendar, DAY_PHASES, type DayPhase, HOUR } from "../../core/world/clock.ts";
import { id, type KindSchemas, list, name, noted, or, prose, type Ref, type Schema, some, whole } from "./fields.ts";
import { partSchemas, stagesSchema } from "./parts.ts";
import { skill } from "./predicates.ts";
import { score, socialPredicateSchema } from "./social_predicates.ts";
import { no } from "./traits.ts";

const percent = whole(0, 100);
const tile = z.tuple([whole(0, 255), whole(0, 255)]);
const building = { at: name, nth: or(whole(1, 99), 1) };

function firstHourOf(phase: DayPhase): number {
  // Night is under way at midnight, so the search runs back from the day's end.
  let hour = 23;
  while (calendar(hour * HOUR).phase !== phase || calendar((hour - 1) * HOUR).phase === phase) hour--;
  return hour;
}

/** In minutes from midnight. */
function parseTime(text: string): number | undefined {
  const phase = DAY_PHASES.find((phase) => phase === text);
  if (phase) return 60 * firstHourOf(phase);
  const [, hour, minute] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text) ?? [];
  return hour === undefined ? undefined : 60 * Number(hour) + Number(minute);
}

const time: Schema<number> = z.pipe(
  noted(z.string(), {
    title: `a time like "7:30", or one of ${DAY_PHASES.join(", ")}`,
    examples: ["7:30", ...DAY_PHASES],
  }),
  z.transform((text, context) => {
    const minutes = parseTime(text);
    if (minutes !== undefined) return minutes;
    const message = `must be a time like "7:30", or one of: ${DAY_PHASES.join(", ")}`;
    context.issues.push({ code: "custom", input: text, message });
    return z.NEVER;
  }),
);

const routine = some(
  z.strictObject({ from: time, ...building, tile: z.optional(tile), activity: z.enum(ACTIVITIES) }),
);

function personSchema(ref: Ref): Schema<PersonDef> {
  const access = z.optional(z.enum(ACCESSES));
  return z.strictObject({
    id,
    name,
    species: ref("species"),
    trade: ref("trades"),
    town: ref("capitals"),
    home: z.strictObject(building),
    tier: or(z.literal([1, 2, 3]), 1),
    ...partSchemas(ref),
    want: or(z.nullable(ref("quirks")), null),
    secret: or(z.nullable(ref("facts")), null),
    ties: list(z.strictObject({ with: ref("people"), kind: z.enum(TIE_KINDS), trust: or(z.enum(TRUSTS), "surface") })),
    tolerance: or(percent, 65),
    contentment: or(percent, 50),
    personality: list(z.enum(TEMPERS)),
    tells: list(ref("quirks")),
    skills: list(skill),
    routine,
    other_routines: or(z.record(id, routine), {}),
    knows: or(z.record(ref("facts"), whole(1, 100)), {}),
    access,
    regard: or(score, 0),
    named: no,
    origins: or(
      z.record(ref("origins"), z.strictObject({ access, regard: z.optional(score), named: z.optional(z.boolean()) })),
      {},
    ),
  });
}

function clueSchema(ref: Ref): Schema<ClueDef> {
  const common = { id, fact: ref("facts"), when: z.optional(socialPredicateSchema(ref)), text: prose };
  const spot = z.strictObject({ town: ref("capitals"), ...building, tile });
  return z.discriminatedUnion("how", [
    z.strictObject({ ...common, how: z.literal("background") }),
    z.strictObject({ ...common, how: z.literal("saw"), spot, who: ref("people") }),
    z.strictObject({ ...common, how: z.literal("smelled"), spot }),
    z.strictObject({ ...common, how: z.literal("examined"), spot, hint: prose }),
  ]);
}

export function storyKinds(ref: Ref): KindSchemas<StoryContent & Pick<SocietyContent, "people">> {
  return {
    people: personSchema(ref),
    triangles: z.strictObject({
      id,
      members: z.record(ref("people"), id),
      stages: stagesSchema(ref),
      outlasts_ending: no,
    }),
    clues: clueSchema(ref),
    off_limits: z.strictObject({
      id,
      town: ref("capitals"),
      ...building,
      corners: z.tuple([tile, tile]),
      when: z.optional(socialPredicateSchema(ref)),
    }),
  };
}
