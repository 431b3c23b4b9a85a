/** What a pack's files may hold, as one JSON Schema. The editor's files and the reference are both made from it. */
import * as z from "zod/mini";
import { manifestSchema } from "../../content/load/pack.ts";
import { CLASSIC_PACK, loadContent } from "../../content/mod.ts";
import { vocabulary } from "../../content/schemas/effects.ts";
import { colour, dice, icon, id, noted, type Ref, type Schema } from "../../content/schemas/fields.ts";
import { kindSchemas } from "../../content/schemas/kinds.ts";
import { ability, damageType, skill } from "../../content/schemas/predicates.ts";
import { outcomeSchema, socialPredicateSchema, spotSchema } from "../../content/schemas/social_predicates.ts";
import { characterTraitSchema } from "../../content/schemas/traits.ts";
import { MAX_DICE, MAX_SIDES } from "../../core/math/dice.ts";
import type { Content } from "../../core/mod.ts";
import { listed } from "../../core/rules/words.ts";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

export interface PackSchema {
  /** The manifest as `pack`, and one entry of each kind. */
  readonly properties: Readonly<Record<string, JsonSchema>>;
  /** The shapes that many fields share, and each sort of reference. */
  readonly definitions: Readonly<Record<string, JsonSchema>>;
  /** What a pack can name without adding it. */
  readonly shipped: Content;
}

/** How the names of references begin among the definitions. */
export const REFERENCE = "id_in_";

export function isSchema(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function schemasIn(record: unknown): Record<string, JsonSchema> {
  const entries = Object.entries(isSchema(record) ? record : {});
  return Object.fromEntries(entries.flatMap(([key, value]) => isSchema(value) ? [[key, value]] : []));
}

export function fieldsOf(schema: JsonSchema): Record<string, JsonSchema> {
  return schemasIn(schema.properties);
}

/** The alternatives of a union, or else the schema itself. */
export function formsOf(schema: JsonSchema): JsonSchema[] {
  return (schema.oneOf ?? schema.anyOf ?? [schema]).filter(isSchema);
}

/** Any text passes, since the id may be another pack's. Editors complete from `examples`. */
function offering(shipped: Content): Ref {
  const tables = new Map<string, unknown>(Object.entries(shipped));
  const idsOf = (kind: string) => {
    const table = tables.get(kind);
    return table instanceof Map ? [...table.keys()].sort() : [];
  };
  const made = new Map<string, Schema<string>>();
  return (named, words = []) => {
    const kinds = [named].flat();
    const name = REFERENCE + [...kinds, ...words].join("_");
    const title = `id in ${listed(kinds.map((kind) => `\`${kind}\``), "or")}${
      words.map((word) => `, "${word}"`).join("")
    }`;
    return made.getOrInsertComputed(
      name,
      () => noted(z.string(), { id: name, title, examples: [...words, ...kinds.flatMap(idsOf)] }),
    );
  };
}

function nameSharedShapes(ref: Ref): void {
  const { effect, modifier, trigger, predicate } = vocabulary(ref);
  const shapes: Record<string, [Schema<unknown>, string]> = {
    id: [id, "Up to 64 of `a-z`, `0-9` and `_`, beginning with a letter."],
    dice: [dice, `Text such as \`"2d6+1"\` or \`"3"\`, with up to ${MAX_DICE} dice of ${MAX_SIDES} sides.`],
    colour: [colour, 'Text such as `"#7a9b4e"`.'],
    ability: [ability, "One of the six scores."],
    skill: [skill, "What a check is made with."],
    damage_type: [damageType, "What resistances and weaknesses go by."],
    spot: [spotSchema(ref), "A place in a town."],
    trait: [characterTraitSchema(ref), "Something that a character has, by birth, past or gear."],
    effect: [effect, "Something that a power, a blow or a trigger does."],
    modifier: [modifier, "A standing change to whoever has a trait."],
    trigger: [trigger, "Effects that answer an occasion in a fight."],
    predicate: [predicate, "A test of creatures, attacks and rolls."],
    question: [socialPredicateSchema(ref), "A test of people, quests and the world."],
    outcome: [outcomeSchema(ref), "Something that a line, a stage or a choice brings about."],
    icon: [icon, "The name of a picture. Each can be seen at game-icons.net."],
  };
  for (const [name, [shape, description]] of Object.entries(shapes)) noted(shape, { id: name, description });
}

/** `shipped` gives the ids to offer where an entry names another. */
export function packSchema(shipped: Content): PackSchema {
  const ref = offering(shipped);
  nameSharedShapes(ref);
  const { properties, definitions } = z.toJSONSchema(z.object({ pack: manifestSchema, ...kindSchemas(ref) }), {
    io: "input",
    target: "draft-07",
    override({ zodSchema, jsonSchema }) {
      // zod drops the default of any field with dice somewhere inside it.
      if (zodSchema instanceof z.core.$ZodDefault) jsonSchema.default = zodSchema._zod.def.defaultValue;
    },
  });
  return { properties: schemasIn(properties), definitions: schemasIn(definitions), shipped };
}

export function shippedSchema(): PackSchema {
  return packSchema(loadContent([CLASSIC_PACK]));
}
