/** The shapes of a save's header and map. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Table } from "../../../core/math/table.ts";
import type { Content } from "../../../core/play/content.ts";
import type { World } from "../../../core/world/continent/world.ts";
import { MACRO_CELL, MAP_SIZE, WORLD_SPAN } from "../../../core/world/scale.ts";
import type { SaveHeader } from "../header.ts";

export const text = z.string();
export const count = z.int().check(z.gte(0));
const coordinate = z.number().check(z.gte(0), z.lt(WORLD_SPAN));
export const point = { x: coordinate, y: coordinate };

/** A copy, so that nothing keeps the whole file alive. */
export const bytesSchema: Schema<Uint8Array> = z.pipe(z.instanceof(Uint8Array), z.transform((bytes) => bytes.slice()));

export function idIn(table: Table<unknown>, what: string): Schema<string> {
  return text.check(
    z.refine((id) => table.has(id), { error: ({ input }) => `uses the ${what} "${input}", which no loaded pack has` }),
  );
}

export const headerSchema: Schema<SaveHeader> = z.object({
  version: count,
  appVersion: text,
  worldSeed: text,
  stageHashes: z.record(text, text),
  packs: z.array(z.object({ id: text, name: text, version: text })),
  run: text,
  playerName: text,
  playerTitle: text,
  playerTier: count,
  place: text,
  inFight: z.boolean(),
  inGameSeconds: count,
  realPlayTime: text,
  savedAt: text,
  checksum: text,
});

function sized<T extends { length: number }>(array: Schema<T>, side: number): Schema<T> {
  return array.check(z.length(side * side));
}

export function worldSchema(content: Content): Schema<World> {
  const layer = sized(z.instanceof(Uint8Array), MAP_SIZE);
  const numbers = z.array(z.number());
  return z.object({
    seed: text.check(z.regex(/^0x[\da-f]{16}$/)),
    stageHashes: z.record(text, text),
    height: sized(z.instanceof(Uint16Array), MAP_SIZE),
    temperature: layer,
    moisture: layer,
    water: layer,
    biome: layer,
    biomeIds: z.array(idIn(content.biomes, "biome")),
    territory: layer,
    factionIds: z.array(text),
    encounters: layer,
    danger: layer,
    macroRegion: sized(z.instanceof(Uint8Array), MAP_SIZE / MACRO_CELL),
    regions: z.array(z.object({ ...point, name: text })),
    rivers: z.array(z.object({ points: numbers, widths: numbers, mouth: z.enum(["sea", "lake", "river"]) })),
    roads: z.array(z.object({ points: numbers, width: z.number() })),
    crossings: z.array(z.object({ ...point, kind: z.enum(["bridge", "ford"]) })),
    settlements: z.array(
      z.object({ ...point, id: text, name: text, tier: count, radius: count, clade: text, faction: text, turn: count }),
    )
      .check(z.minLength(1)),
    sites: z.array(z.object({ ...point, id: text, kind: text, name: text })),
    start: z.object(point),
  });
}
