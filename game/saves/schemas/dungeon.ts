/** The shape of a dungeon that has been entered. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { MAX_LEVEL } from "../../../core/rules/character/levels.ts";
import type { Dungeon, Floor } from "../../../core/world/dungeon/dungeon.ts";
import { MAX_FLOORS } from "../../../core/world/underground.ts";
import { bytesSchema, count, text, tile, whole } from "./file.ts";

const rect = { ...tile, width: count, height: count };
const spot = z.object(tile);
const feature = { ...tile, id: text };

function layersFit({ width, height, surface, fixture }: Floor): boolean {
  return surface.length === width * height && fixture.length === width * height;
}

const floor: Schema<Floor> = z.object({
  ...rect,
  level: whole(1, MAX_FLOORS),
  surface: bytesSchema,
  fixture: bytesSchema,
  fixtureIds: z.array(text),
  up: spot,
  down: z.optional(spot),
  rooms: z.array(z.object({ ...rect, name: z.optional(text) })),
  spawns: z.array(z.object({ ...feature, template: text, group: text })),
  beats: z.array(z.object({ group: text, tiles: z.array(spot) })),
  locks: z.array(z.object({ ...feature, key: text, dc: count, opened: text })),
  secrets: z.array(z.object({ ...feature, dc: count, opened: text })),
  caches: z.array(
    z.object({
      ...feature,
      lootTable: z.optional(text),
      fangs: count,
      opened: text,
      key: z.optional(text),
      dc: z.optional(count),
    }),
  ),
  climbs: z.array(z.object({ ...feature, ends: z.tuple([spot, spot]), dc: count })),
  hazards: z.array(z.object({ id: text, kind: text, tiles: z.array(spot) })),
  traps: z.array(z.object(feature)),
  inscriptions: z.array(z.object(feature)),
}).check(z.refine(layersFit, "is damaged: the plan of a floor is not the size of the floor"));

export const dungeonSchema: Schema<Dungeon> = z.object({
  id: text,
  kind: text,
  name: text,
  mouth: spot,
  dangerZone: count,
  suitedLevel: whole(1, MAX_LEVEL),
  wall: text,
  floors: z.array(floor).check(z.minLength(1), z.maxLength(MAX_FLOORS)),
  prize: text,
  boss: z.optional(text),
});
