/** The shape of a saved creature. */
import * as z from "zod/mini";
import type { Character } from "../../../core/rules/character/character.ts";
import { colour, type Schema } from "../../../content/schemas/fields.ts";
import { gambitsSchema } from "../../../content/schemas/gambits.ts";
import { ability, skill } from "../../../content/schemas/predicates.ts";
import { MAX_LEVEL } from "../../../core/rules/character/levels.ts";
import type { Build, Creature, Footing } from "../../../core/rules/creature.ts";
import { type Bag, ITEM_CONDITIONS, type Piece } from "../../../core/rules/items/bag.ts";
import { SLOTS } from "../../../core/rules/items/item.ts";
import { GEAR_SIZES } from "../../../core/rules/size.ts";
import { MOST_TEMPER } from "../../../core/rules/items/temper.ts";
import { count, key, signed, text, tile, whole } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export const footing: Schema<Footing> = z.object({ ...tile, level: count, span: z.literal([1, 2, 3]) });

export function pieceSchema(has: Loaded): Schema<Piece> {
  return z.object({
    item: idIn(has, "items"),
    size: z.optional(z.enum(GEAR_SIZES)),
    condition: z.optional(z.enum(ITEM_CONDITIONS)),
    name: z.optional(text),
    temper: z.optional(whole(1, MOST_TEMPER)),
  });
}

export function bagSchema(has: Loaded): Schema<Bag> {
  return z.array(z.intersection(pieceSchema(has), z.object({ count: whole(1) })));
}

export function characterSchema(has: Loaded): Schema<Character> & z.core.$ZodTypeDiscriminable {
  return z.object({
    kind: z.literal("character"),
    species: idIn(has, "species"),
    hybrid: z.optional(idIn(has, "clades")),
    class: idIn(has, "classes"),
    background: z.optional(idIn(has, "backgrounds")),
    origin: z.optional(idIn(has, "origins")),
    scores: z.record(ability, count),
    skills: z.array(skill),
    colours: z.optional(z.object({ disc: colour, figure: colour })),
    levels: z.array(z.object({
      hitDie: whole(1),
      subclass: z.optional(idIn(has, "subclasses")),
      raise: z.optional(z.array(ability)),
      talent: z.optional(idIn(has, "talents")),
      powers: z.optional(z.array(idIn(has, "powers"))),
      options: z.optional(z.record(text, text)),
    })).check(z.minLength(1), z.maxLength(MAX_LEVEL)),
    equipment: z.partialRecord(z.enum(SLOTS), pieceSchema(has)),
    grip: z.literal([1, 2]),
  });
}

function buildSchema(has: Loaded): Schema<Build> {
  return z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("template"), template: idIn(has, "npc_templates") }),
    characterSchema(has),
  ]);
}

export function creatureSchema(has: Loaded): Schema<Creature> {
  return z.object({
    id: text,
    name: text,
    group: text,
    side: z.enum(["party", "hostile", "neutral"]),
    build: buildSchema(has),
    at: footing,
    hp: count,
    tempHp: count,
    mp: count,
    conditions: z.array(z.object({
      id: idIn(has, "conditions"),
      source: key,
      dc: signed,
      bound: z.boolean(),
      timer: key,
      edge: z.enum(["start", "end"]),
      turns: z.nullable(whole(1)),
    })),
    spent: z.record(text, count),
    concentrating: z.nullable(text),
    summoned: z.nullable(z.object({ by: key, bound: z.boolean() })),
    // A gambit that names something no pack has any more simply never fires.
    tactics: z.nullable(
      z.object({ automatic: z.boolean(), gambits: gambitsSchema(() => text), withheld: z.array(text) }),
    ),
    life: z.discriminatedUnion("state", [
      z.object({ state: z.enum(["up", "stable", "dead"]) }),
      z.object({ state: z.literal("dying"), successes: count, failures: count }),
    ]),
    xp: count,
    levelsDue: whole(0, MAX_LEVEL - 1),
    levelsItself: z.boolean(),
    hitDiceSpent: whole(0, MAX_LEVEL),
    bag: bagSchema(has),
  });
}
