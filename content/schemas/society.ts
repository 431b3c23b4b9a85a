/** What townspeople are made of, what they can know, and what they say. */
import * as z from "zod/mini";
import type { SocietyContent } from "../../core/society/content.ts";
import {
  COMMON_SLOTS,
  type DialogueDef,
  SITUATIONS,
  SUBJECTLESS,
  WORDS_ONLY,
} from "../../core/society/dialogue/definitions.ts";
import { FACT_ROLES, FACT_SLOTS, type FactDef } from "../../core/society/knowledge/fact.ts";
import { MOODS } from "../../core/society/people/minds.ts";
import { ACCESSES, DUTIES, TEMPERS, TRUSTS } from "../../core/society/people/person.ts";
import { withoutSharedSlots } from "../../core/society/roles.ts";
import { id, keyOf, type KindSchemas, list, name, or, prose, type Ref, type Schema, some, whole } from "./fields.ts";
import { skill } from "./predicates.ts";
import { outcomeSchema, score, socialPredicateSchema } from "./social_predicates.ts";
import { no } from "./traits.ts";

/** What is wrong with the slots in a text, if anything is. */
export function slotFault(text: string, slots: readonly string[]): string | undefined {
  if (!text.includes("{")) return undefined;
  const stray = [...text.matchAll(/\{([^}]*)\}/g)].find(([, slot]) => !slots.includes(slot!));
  return stray && `holds ${stray[0]}, and may hold only ${slots.map((slot) => `{${slot}}`).join(", ")}`;
}

/** Prose with some {slots} in it. */
export function slotted(slots: readonly string[]): Schema<string> {
  return prose.check(
    z.refine((text) => !slotFault(text, slots), { error: ({ input }) => slotFault(String(input), slots) }),
  );
}

function checkLines(def: DialogueDef, context: z.core.$RefinementCtx): void {
  const { situation, lines, prompt, about } = def;
  const fault = (path: PropertyKey[], message: string) =>
    context.issues.push({ code: "custom", input: lines, path, message });
  const own: readonly string[] = SITUATIONS[situation];
  lines.forEach((line, index) => {
    const message = slotFault(withoutSharedSlots(line), [...own, ...COMMON_SLOTS]);
    if (message) fault(["lines", index], message);
  });
  if ((situation === "topic") !== (prompt !== undefined)) {
    fault(["situation"], 'must be "topic" when there is a "prompt", and only then');
  }
  if (about !== undefined && SUBJECTLESS.includes(situation)) {
    fault(["about"], `cannot be given for "${situation}", which has no subject`);
  }
  for (const field of ["grants", "outcomes"] as const) {
    if (def[field].length > 0 && WORDS_ONLY.includes(situation)) {
      fault([field], `cannot be given for "${situation}", which is only words`);
    }
  }
}

function checkVagueness({ topic, vague, vague_topic }: FactDef, context: z.core.$RefinementCtx): void {
  const fault = (field: string, message: string) =>
    context.issues.push({ code: "custom", input: topic, path: [field], message });
  if (vague === undefined) return void (vague_topic && fault("vague_topic", 'needs a "vague" text to go with'));
  const lost = FACT_SLOTS.map((slot) => `{${slot}}`)
    .find((slot) => (vague_topic ?? topic).includes(slot) && !vague.includes(slot));
  if (!lost) return;
  if (vague_topic) fault("vague_topic", `holds ${lost}, which "vague" has lost`);
  else fault("topic", `holds ${lost}, which "vague" has lost, so there must be a "vague_topic"`);
}

function checkRetelling({ role, retold }: FactDef, context: z.core.$RefinementCtx): void {
  if (!role || !retold) return;
  const message = 'cannot be given with a "role": write another entry for that role instead';
  context.issues.push({ code: "custom", input: retold, path: ["retold"], message });
}

export function societyKinds(
  ref: Ref,
): KindSchemas<Pick<SocietyContent, "trades" | "quirks" | "names" | "facts" | "dialogue">> {
  const fit = { trades: list(ref("trades")), clades: list(ref("clades")) };
  const trust = or(z.enum(TRUSTS), "surface");
  const hour = whole(0, 23);
  const wording = slotted(FACT_SLOTS);
  return {
    trades: z.strictObject({
      id,
      name,
      template: ref("npc_templates"),
      posts: list(ref("npc_templates")),
      weight: or(whole(0, 100), 0),
      works_at: list(id),
      hours: or(z.tuple([hour, hour]), [7, 17]),
      duty: z.optional(z.enum(DUTIES)),
      skills: list(skill),
    }),
    quirks: z.strictObject({ id, axis: z.enum(["want", "tell"]), text: prose, common: or(z.boolean(), true), ...fit }),
    names: z.strictObject({ id, clade: ref("clades"), given: list(name), family: list(name) }),
    facts: z.strictObject({
      id,
      role: z.optional(z.enum(FACT_ROLES)),
      category: name,
      topic: wording,
      text: wording,
      retold: z.optional(z.array(wording)),
      vague: z.optional(wording),
      vague_topic: z.optional(wording),
      who: z.optional(ref("people")),
      whom: z.optional(ref("people")),
      town: z.optional(ref("capitals")),
      known_by: or(whole(0, 100), 0),
      of: list(id),
      ...fit,
      secrecy: trust,
      gossip_days: or(whole(0, 30), 0),
      roads: or(whole(0, 30), 0),
      contradicts: list(ref("facts")),
      routes: z.optional(whole(1, 7)),
      reputation: or(score, 0),
      law: or(score, 0),
      good: or(score, 0),
      fine: or(whole(0, 10_000), 0),
    }).check(z.superRefine(checkVagueness), z.superRefine(checkRetelling)),
    dialogue: z.strictObject({
      id,
      situation: keyOf(SITUATIONS),
      speaker: z.optional(ref("people")),
      ...fit,
      access: list(z.enum(ACCESSES)),
      trust,
      moods: list(z.enum(MOODS)),
      tempers: list(z.enum(TEMPERS)),
      about: z.optional(ref(["facts", "people", "quirks"])),
      prompt: z.optional(name),
      when: z.optional(socialPredicateSchema(ref)),
      cell: z.optional(z.enum(["too", "only"])),
      once: no,
      lie: no,
      grants: list(ref("facts")),
      outcomes: list(outcomeSchema(ref)),
      lines: some(prose),
    }).check(z.superRefine(checkLines)),
  };
}
