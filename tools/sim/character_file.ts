import * as z from "zod/mini";
import { didYouMean } from "../../content/load/suggest.ts";
import { ability, skill } from "../../content/schemas/predicates.ts";
import { checkChoices } from "../../core/rules/character/choices.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import { type Refusal, refuse } from "../../core/rules/refusal.ts";
import type { Entrant } from "./battle.ts";

const text = z.string("must be text");
const score = z.int("must be a whole number");
const LEVELS = `must be a whole number from 1 to ${MAX_LEVEL}`;
const picks = z.partial(z.object({
  subclass: text,
  raise: z.array(ability),
  talent: text,
  powers: z.array(text),
  options: z.record(text, text),
}));
const characterFile = z.object({
  name: text,
  species: text,
  class: text,
  level: z._default(z.int(LEVELS).check(z.gte(1, LEVELS), z.lte(MAX_LEVEL, LEVELS)), 1),
  hybrid: z.optional(text),
  background: z.optional(text),
  origin: z.optional(text),
  scoring: z.optional(z.union([
    z.object({ method: z.enum(["array", "point_buy"]) }),
    z.object({ method: z.literal("roll"), key: score }),
  ])),
  scores: z.optional(
    z.object({ STR: score, DEX: score, CON: score, INT: score, WIS: score, CHA: score }, "must give the six scores"),
  ),
  skills: z.optional(z.array(skill)),
  levels: z.optional(z.array(picks)),
}, 'A character is an object with "name", "species" and "class"');

/** Reads the JSON of a character file. */
export function parseCharacter(content: RulesContent, json: string): Exclude<Entrant, string> | Refusal {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return refuse("It is not JSON.");
  }
  const { data, error } = characterFile.safeParse(value, { error: () => "is not as character-roll writes it" });
  if (error) {
    const { path, message } = error.issues[0]!;
    return refuse(path.length > 0 ? `"${path.join(".")}" ${message}.` : `${message}.`);
  }
  const refusal = checkChoices(content, data, data.level);
  if (!refusal) return data;
  const hint = !content.species.has(data.species)
    ? didYouMean(data.species, content.species.keys())
    : content.classes.has(data.class)
    ? ""
    : didYouMean(data.class, content.classes.keys());
  return refuse(refusal.refused + hint);
}
