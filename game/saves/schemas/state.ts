/** The shape of a saved game's state. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { gambitsSchema } from "../../../content/schemas/gambits.ts";
import type { Content } from "../../../core/play/content.ts";
import { DEATH_MODES, type GameState, LOG_TONES } from "../../../core/play/state.ts";
import { ABILITIES } from "../../../core/rules/abilities.ts";
import { MAX_LEVEL } from "../../../core/rules/character/levels.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import type { Bag } from "../../../core/rules/items/bag.ts";
import { SLOTS } from "../../../core/rules/items/item.ts";
import { CHUNK_SIZE } from "../../../core/world/scale.ts";
import { fightSchema, footing } from "./fight.ts";
import { bytesSchema, coordinate, count, idIn, text, tile, whole } from "./file.ts";
import { groundSchema } from "./ground.ts";

const place = { ...tile, level: count };

const waypoints = z.array(coordinate).check(
  z.refine(({ length }) => length >= 4 && length % 2 === 0, "is damaged: its journey is cut short"),
);

function bagSchema(content: Content): Schema<Bag> {
  return z.array(z.object({ item: idIn(content.items, "item"), count: whole(1) }));
}

function creatureSchema(content: Content): Schema<Creature> {
  return z.object({
    id: text,
    name: text,
    group: text,
    side: z.enum(["party", "hostile", "neutral"]),
    build: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("template"), template: idIn(content.npc_templates, "creature") }),
      z.object({
        kind: z.literal("character"),
        species: idIn(content.species, "species"),
        class: idIn(content.classes, "class"),
        level: whole(1, MAX_LEVEL),
        scores: z.record(z.enum(ABILITIES), count),
        equipment: z.partialRecord(z.enum(SLOTS), idIn(content.items, "item")),
      }),
    ]),
    at: footing,
    hp: count,
    tempHp: count,
    mp: count,
    conditions: z.array(z.object({
      id: idIn(content.conditions, "condition"),
      source: text,
      dc: z.int(),
      bound: z.boolean(),
      timer: text,
      edge: z.enum(["start", "end"]),
      turns: z.nullable(whole(1)),
    })),
    spent: z.record(text, count),
    concentrating: z.nullable(text),
    summoned: z.nullable(z.object({ by: text, bound: z.boolean() })),
    // A gambit that names something no pack has any more simply never fires.
    tactics: z.nullable(
      z.object({ automatic: z.boolean(), gambits: gambitsSchema(() => text), withheld: z.array(text) }),
    ),
    life: z.discriminatedUnion("state", [
      z.object({ state: z.enum(["up", "stable", "dead"]) }),
      z.object({ state: z.literal("dying"), successes: count, failures: count }),
    ]),
    xp: count,
    bag: bagSchema(content),
  });
}

function everyoneExists({ party, creatures, fight }: GameState): boolean {
  const named = [...party, ...(fight?.order.map(({ id }) => id) ?? []), ...(fight?.thrown.map(({ by }) => by) ?? [])];
  return named.every((id) => creatures[id]?.id === id) && (!fight || fight.current < fight.order.length);
}

export function stateSchema(content: Content): Schema<GameState> {
  return z.object({
    deathMode: z.enum(DEATH_MODES),
    clock: count,
    party: z.array(text).check(z.minLength(1)),
    creatures: z.record(text, creatureSchema(content)),
    gone: z.array(text),
    fangs: count,
    piles: z.array(z.object({ at: z.object(place), bag: bagSchema(content) })),
    ground: groundSchema,
    explored: z.record(text, bytesSchema.check(z.length(CHUNK_SIZE * CHUNK_SIZE / 8))),
    discovered: z.array(text),
    sighted: z.array(text),
    journey: z.nullable(z.object({ ahead: waypoints, ignoring: z.array(text) })),
    sneaking: z.boolean(),
    unaware: z.array(text),
    lastTown: text,
    unfinished: z.nullable(z.object(tile)),
    fight: z.nullable(fightSchema(content)),
    fights: count,
    dice: z.object({ rolls: count }),
    log: z.array(z.object({ text, detail: text, tone: z.enum(LOG_TONES) })),
    logged: count,
  }).check(z.refine(everyoneExists, "is damaged: it names someone who is not in it"));
}
