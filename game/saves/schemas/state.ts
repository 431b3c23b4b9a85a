/** The shape of a saved game's state. */
import { contrabandSchema } from "./contraband.ts";
import { papersSchema } from "./papers.ts";
import { companionsSchema } from "./companions.ts";
import { scenesSchema } from "./scenes.ts";
import { codexSchema } from "./codex.ts";
import { questsSchema } from "./quests.ts";
import { roadsSchema } from "./roads.ts";
import { craftsSchema } from "./crafts.ts";
import { skySchema } from "./sky.ts";
import { trapsSchema } from "./traps.ts";
import { delveSchema } from "./delve.ts";
import { societySchema } from "./society.ts";
import { talkSchema } from "./talk.ts";
import { sensesSchema } from "./senses.ts";
import { lawSchema } from "./law.ts";
import { scentSchema } from "./scent.ts";
import { journalSchema } from "./journal.ts";
import { storySchema } from "./story.ts";
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { DIFFICULTIES } from "../../../core/rules/challenge.ts";
import { HAGGLES } from "../../../core/play/commands/trade.ts";
import { DEATH_MODES, type GameState, LOG_TONES } from "../../../core/play/state.ts";
import { CHUNK_SIZE } from "../../../core/world/scale.ts";
import { asideSchema } from "./aside.ts";
import { bagSchema, creatureSchema } from "./creature.ts";
import { fightSchema } from "./fight.ts";
import { bytesSchema, coordinate, count, key, text, tile } from "./file.ts";
import { groundSchema } from "./ground.ts";
import type { Loaded } from "./ids.ts";

const MOST_DISCOUNT = Math.max(...HAGGLES.map(({ discount }) => discount));

const place = { ...tile, level: count };

const waypoints = z.array(coordinate).check(
  z.refine(({ length }) => length >= 4 && length % 2 === 0, "is damaged: its journey is cut short"),
);

function everyoneExists({ party, creatures, fight }: GameState): boolean {
  const named = [...party, ...(fight?.order.map(({ id }) => id) ?? []), ...(fight?.thrown.map(({ by }) => by) ?? [])];
  return named.every((id) => creatures[id]?.id === id) && (!fight || fight.current < fight.order.length);
}

export function stateSchema(has: Loaded): Schema<GameState> {
  return z.object({
    deathMode: z.enum(DEATH_MODES),
    clock: count,
    party: z.array(key).check(z.minLength(1)),
    creatures: z.record(text, creatureSchema(has)),
    gone: z.array(text),
    fangs: count,
    piles: z.array(
      z.object({
        at: z.object(place),
        bag: bagSchema(has),
        body: z.optional(text),
        passed: z.optional(z.literal(true)),
      }),
    ),
    ledgers: z.record(
      text,
      z.object({
        day: count,
        bought: bagSchema(has),
        sold: bagSchema(has),
        discount: z.nullable(count.check(z.lte(MOST_DISCOUNT))),
      }),
    ),
    society: societySchema(has),
    talk: talkSchema(has),
    senses: sensesSchema(),
    law: lawSchema(),
    scent: scentSchema(has),
    journal: journalSchema(),
    story: storySchema(has),
    delve: delveSchema(has),
    traps: trapsSchema(has),
    sky: skySchema(has),
    crafts: craftsSchema(),
    roads: roadsSchema(has),
    quests: questsSchema(has),
    codex: codexSchema(has),
    scenes: scenesSchema(),
    companions: companionsSchema(has),
    papers: papersSchema(has),
    contraband: contrabandSchema,
    trials: z.record(text, z.boolean()),
    ground: groundSchema,
    explored: z.record(text, bytesSchema.check(z.length(CHUNK_SIZE * CHUNK_SIZE / 8))),
    discovered: z.array(text),
    sighted: z.array(text),
    gauged: z.record(text, z.enum(DIFFICULTIES)),
    journey: z.nullable(z.object({ ahead: waypoints, ignoring: z.array(text) })),
    marched: count,
    forcedMarch: z.boolean(),
    sneaking: z.boolean(),
    unaware: z.array(text),
    lastTown: text,
    unfinished: z.nullable(z.object(tile)),
    fight: z.nullable(fightSchema(has)),
    fights: count,
    dice: z.object({ rolls: count }),
    log: z.array(z.object({ text, detail: text, tone: z.enum(LOG_TONES) })),
    logged: count,
    aside: z.optional(asideSchema),
  }).check(z.refine(everyoneExists, "is damaged: it names someone who is not in it"));
}
