/** The shape of what a save holds of the ground. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { type GroundChanges, RECORD_BYTES } from "../../../core/world/ground/changes.ts";
import type { TownPlan } from "../../../core/world/town/plan.ts";
import { dungeonSchema } from "./dungeon.ts";
import { bytesSchema, count, text, tile } from "./file.ts";

const rect = { ...tile, width: count, height: count };

const building = z.object({
  ...rect,
  id: text,
  name: text,
  purpose: text,
  roof: z.object({ style: z.enum(["shingle", "slate", "thatch"]), colour: text }),
  icon: z.optional(text),
  doors: z.array(z.object(tile)),
});

function layersFit({ width, height, surface, fixture }: TownPlan): boolean {
  return surface.length === width * height && fixture.length === width * height;
}

const townPlan: Schema<TownPlan> = z.object({
  ...rect,
  surface: bytesSchema,
  fixture: bytesSchema,
  fixtureIds: z.array(text),
  buildings: z.array(building),
  folk: z.array(z.object({ ...tile, id: text, template: text, group: text })),
}).check(z.refine(layersFit, "is damaged: the plan of a town is not the size of the town"));

const tileChanges = bytesSchema.check(
  z.refine((bytes) => bytes.length % RECORD_BYTES === 0, "is damaged: a change to the ground is cut short"),
);

export const groundSchema: Schema<GroundChanges> = z.object({
  tiles: z.record(text, tileChanges),
  fixtureIds: z.array(text),
  biomes: z.record(text, text),
  towns: z.record(text, townPlan),
  dungeons: z.record(text, dungeonSchema),
});
