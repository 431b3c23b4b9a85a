/** The shapes of a save's header and map. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { PackInfo } from "../../../core/play/content.ts";
import type { World } from "../../../core/world/continent/world.ts";
import { MACRO_CELL, MAP_SIZE, WORLD_SPAN } from "../../../core/world/scale.ts";
import { PLANE_DEPTH } from "../../../core/world/underground.ts";
import type { SaveHeader } from "../header.ts";

/** Only the first fault is told, and listing the millions that a file could hold would fill the memory. */
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

export function parse<T>(schema: Schema<T>, value: unknown): T {
  return schema.parse(value, FIRST_FAULT);
}

export const text = z.string();

/** A failed check ends the reading only if it says so, and one in a long list must. */
const STOP = { abort: true };

/** An id that is looked up in a record of the state, where "constructor" and its like would seem to be found. */
export const key: Schema<string> = text.check(
  z.refine((id) => !(id in Object.prototype), { ...STOP, error: "is damaged: it uses a reserved word as an id" }),
);

/** Beyond any game, and yet so far below the greatest exact number that adding to it is safe. */
const MOST = 2 ** 48;

export function whole(min: number, max: number = MOST): Schema<number> {
  return z.int().check(z.gte(min, STOP), z.lte(max, STOP));
}

export const count = whole(0);
export const signed = whole(-MOST);
export const coordinate = z.number().check(z.gte(0, STOP), z.lt(WORLD_SPAN, STOP));
export const point = { x: coordinate, y: coordinate };
export const tile = { x: whole(0, WORLD_SPAN - 1), y: whole(0, PLANE_DEPTH - 1) };
const mapTile = { x: tile.x, y: tile.x };

/** In tiles: well beyond any town, but small enough to plan at once. */
const MAX_TOWN_RADIUS = 128;

/** A copy, so that nothing keeps the whole file alive. */
export const bytesSchema: Schema<Uint8Array> = z.pipe(z.instanceof(Uint8Array), z.transform((bytes) => bytes.slice()));

export const packsSchema: Schema<PackInfo[]> = z.array(z.object({ id: text, name: text, version: text }));

export const headerSchema: Schema<SaveHeader> = z.object({
  version: whole(1),
  appVersion: text,
  worldSeed: text,
  stageHashes: z.record(text, text),
  packs: packsSchema,
  run: text,
  playerName: text,
  playerTitle: text,
  playerTier: count,
  place: text,
  inFight: z.boolean(),
  inGameSeconds: count,
  realPlayTime: text.check(z.regex(/^PT\d{1,9}H\d\d?M\d\d?S$/)),
  savedAt: text.check(z.refine((time) => Number.isFinite(Date.parse(time)), "is damaged: its date cannot be read")),
  checksum: text,
});

function sized<T extends { length: number }>(array: Schema<T>, side: number): Schema<T> {
  return array.check(z.length(side * side));
}

function indexesFit({ biome, biomeIds, macroRegion, regions }: World): boolean {
  return biome.every((index) => index < biomeIds.length) && macroRegion.every((index) => index < regions.length);
}

const layer = sized(z.instanceof(Uint8Array), MAP_SIZE);

function between(least: number, most: number): Schema<number> {
  return z.number().check(z.gte(least, STOP), z.lte(most, STOP));
}

/** x, y, x, y... A curve may swing a little way off the map. */
const line = z.array(between(-MAX_TOWN_RADIUS, WORLD_SPAN + MAX_TOWN_RADIUS))
  .check(z.refine(({ length }) => length >= 2 && length % 2 === 0, "is damaged: a road or a river is cut short"));
const width = between(0, MAX_TOWN_RADIUS);
const river = z.object({ points: line, widths: z.array(width), mouth: z.enum(["sea", "lake", "river"]) })
  .check(z.refine(({ points, widths }) => points.length === 2 * widths.length, "is damaged: a river has no width"));
const MOST_PLACES = 1000;

/** Its ids are not looked up in the packs, because the ground makes do without a biome or a faction that is gone. */
export const worldSchema: Schema<World> = z.object({
  seed: text.check(z.regex(/^0x[\da-f]{16}$/)),
  stageHashes: z.record(text, text),
  height: sized(z.instanceof(Uint16Array), MAP_SIZE),
  temperature: layer,
  moisture: layer,
  water: layer,
  biome: layer,
  biomeIds: z.array(text),
  territory: layer,
  factionIds: z.array(text),
  encounters: layer,
  danger: layer,
  macroRegion: sized(z.instanceof(Uint8Array), MAP_SIZE / MACRO_CELL),
  regions: z.array(z.object({ ...point, name: text })),
  rivers: z.array(river),
  roads: z.array(z.object({ points: line, width })),
  crossings: z.array(z.object({ ...point, kind: z.enum(["bridge", "ford"]) })),
  settlements: z.array(z.object({
    ...mapTile,
    id: text,
    name: text,
    tier: whole(1, 5),
    radius: whole(1, MAX_TOWN_RADIUS),
    clade: text,
    faction: text,
    turn: whole(0, 3),
  })).check(z.minLength(1), z.maxLength(MOST_PLACES)),
  sites: z.array(z.object({ ...mapTile, id: text, kind: text, name: text })).check(z.maxLength(MOST_PLACES)),
  start: z.object(mapTile),
}).check(z.refine(indexesFit, "is damaged: its map uses a biome or a region that it does not list"));
