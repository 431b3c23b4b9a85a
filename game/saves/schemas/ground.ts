/** The shape of what a save holds of the ground. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { GroundChanges } from "../../../core/world/ground/ground.ts";
import { bytesSchema, count, point, text } from "./file.ts";

const rect = { ...point, width: count, height: count };

const building = z.object({
  ...rect,
  id: text,
  name: text,
  purpose: text,
  roof: z.object({ style: z.enum(["shingle", "slate", "thatch"]), colour: text }),
  icon: z.optional(text),
  doors: z.array(z.object(point)),
});

export const groundSchema: Schema<GroundChanges> = z.object({
  tiles: z.record(text, bytesSchema),
  fixtureIds: z.array(text),
  biomes: z.record(text, text),
  towns: z.record(
    text,
    z.object({
      ...rect,
      surface: bytesSchema,
      fixture: bytesSchema,
      fixtureIds: z.array(text),
      buildings: z.array(building),
      folk: z.array(z.object({ ...point, id: text, template: text, group: text })),
    }),
  ),
});
