/** The shape of what a save holds of people and what they know. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { SKILLS } from "../../../core/rules/skills.ts";
import { type Fact, HUSHES, WAYS } from "../../../core/society/knowledge/fact.ts";
import {
  ACTIVITIES,
  MOTIVATIONS,
  PATTERNS,
  type Person,
  type Stop,
  TEMPERS,
  TIE_KINDS,
  TRUSTS,
} from "../../../core/society/people/person.ts";
import type { News, SocietyState } from "../../../core/society/society.ts";
import { count, signed, text, tile, whole } from "./file.ts";
import { idIn, type Loaded, personIn } from "./ids.ts";

const percent = whole(0, 100);
const score = whole(-100, 100);
const activity = z.enum(ACTIVITIES);

/** In minutes. A traveller's takes two days, and a town's meetings are planned over the whole of one. */
const LONGEST_ROUTINE = 30 * 24 * 60;

const stopSchema: Schema<Stop> = z.object({
  from: whole(0, LONGEST_ROUTINE),
  town: text,
  venue: text,
  activity,
  post: z.optional(z.object(tile)),
});

function personSchema(has: Loaded): Schema<Person> {
  return z.object({
    id: personIn(has),
    name: text,
    species: idIn(has, "species"),
    trade: idIn(has, "trades"),
    town: text,
    home: text,
    tier: z.literal([1, 2, 3]),
    pattern: z.enum(PATTERNS),
    motivation: z.enum(MOTIVATIONS),
    want: z.nullable(idIn(has, "quirks")),
    secret: z.nullable(idIn(has, "facts")),
    ties: z.array(z.object({ with: text, kind: z.enum(TIE_KINDS), trust: z.enum(TRUSTS) })),
    tolerance: percent,
    contentment: percent,
    personality: z.array(z.enum(TEMPERS)),
    tells: z.array(idIn(has, "quirks")),
    skills: z.array(z.enum(SKILLS)),
    routine: z.array(stopSchema).check(z.minLength(1)),
  });
}

function factSchema(has: Loaded): Schema<Fact> {
  const word = z.optional(text);
  return z.object({
    id: text,
    kind: idIn(has, "facts"),
    matter: text,
    who: word,
    whom: word,
    town: word,
    site: word,
    place: word,
    thing: word,
    worth: z.optional(count),
    at: z.optional(z.object({ ...tile, level: count })),
    time: z.optional(count),
  });
}

/** Each telling loses certainty, which is what keeps a chain from looping. */
function chainsEnd({ beliefs }: News): boolean {
  return Object.values(beliefs).every(({ from, certainty }) =>
    from === undefined || certainty < (beliefs[from]?.certainty ?? 0)
  );
}

export function societySchema(has: Loaded): Schema<SocietyState> {
  const belief = z.object({
    how: z.enum(WAYS),
    from: z.optional(text),
    since: count,
    town: text,
    certainty: percent,
    roads: count,
    hush: z.optional(z.enum(HUSHES)),
  });
  const news = z.object({ fact: factSchema(has), beliefs: z.record(text, belief), towns: z.record(text, count) })
    .check(z.refine(chainsEnd, "is damaged: someone had some news from nobody"));
  const path = z.array(z.object(tile)).check(z.minLength(1));
  const outing = { activity, path, since: count, pace: whole(1), until: count };
  return z.object({
    people: z.record(text, personSchema(has)),
    named: z.array(text),
    away: z.array(text),
    minds: z.record(text, z.object({ stress: percent, stressedAt: count, regard: score })),
    detours: z.record(personIn(has), z.object({ ...outing, earlier: z.array(z.object(outing)), knownFrom: count })),
    news: z.record(text, news),
    standing: z.object({
      law: score,
      good: score,
      towns: z.record(text, score),
      factions: z.record(text, score),
      sources: z.record(text, signed),
    }),
    flags: z.array(text),
    said: z.array(text),
    spent: z.array(text),
    // Someone whose voice is missing from the packs is dealt one at their next talk.
    voices: z.record(text, text),
    lives: z.record(text, text),
  });
}
