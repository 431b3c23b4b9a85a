/** Scenes, endings and epilogues. */
import * as z from "zod/mini";
import type { Fate, SceneDef, ScenesContent } from "../../core/play/scenes/content.ts";
import type { Variant } from "../../core/society/variants.ts";
import { icon, id, type KindSchemas, list, name, noted, or, prose, type Ref, type Schema, some } from "./fields.ts";
import { outcomeSchema, socialPredicateSchema, whoSchema } from "./social_predicates.ts";

/** Each has a number key. */
const MOST_CHOICES = 9;

function variantSchema(ref: Ref): Schema<Variant> {
  return z.strictObject({ when: z.optional(socialPredicateSchema(ref)), text: prose });
}

function fateSchema(ref: Ref): Schema<Fate> {
  return z.strictObject({
    when: z.optional(socialPredicateSchema(ref)),
    text: prose,
    outcomes: list(outcomeSchema(ref)),
  });
}

/** A plain string is short for one variant. */
function textSchema(ref: Ref): Schema<Variant[]> {
  const variants = some(variantSchema(ref))
    .check(z.refine((all) => !all.at(-1)?.when, 'must end with a variant that has no "when"'));
  const text = z.pipe(z.transform((text): unknown => typeof text === "string" ? [{ text }] : text), variants);
  return noted(text, { type: ["string", "array"] });
}

export function sceneSchema(ref: Ref): Schema<SceneDef> {
  const choice = z.strictObject({
    id,
    prompt: prose,
    when: z.optional(socialPredicateSchema(ref)),
    needs: z.optional(prose),
    result: or(textSchema(ref), []),
    outcomes: list(outcomeSchema(ref)),
    to: id,
  });
  return z.strictObject({
    title: name,
    text: textSchema(ref),
    more: list(variantSchema(ref)),
    who: z.optional(whoSchema(ref, [])),
    companion: z.optional(ref("companions")),
    later: z.optional(prose),
    choices: z.array(choice).check(
      z.maxLength(MOST_CHOICES),
      z.refine((all) => all.some(({ when }) => !when), 'must have a choice with no "when", so that one is always open'),
      z.refine((all) => new Set(all.map(({ id }) => id)).size === all.length, "must each have an id of their own"),
    ),
  });
}

export function scenesKinds(ref: Ref): KindSchemas<ScenesContent> {
  return {
    endings: z.strictObject({ id, title: name, icon, text: textSchema(ref) }),
    epilogues: z.strictObject({
      id,
      person: z.optional(ref("people")),
      companion: z.optional(ref("companions")),
      faction: z.optional(ref("factions")),
      title: z.optional(name),
      icon: z.optional(icon),
      variants: some(fateSchema(ref)),
    }).check(z.refine(
      ({ person, companion, faction, title }) =>
        [person, companion, faction].filter(Boolean).length === 1 ||
        title !== undefined && !(person ?? companion ?? faction),
      'must have one of "person", "companion" and "faction", or else a "title"',
    )),
  };
}
