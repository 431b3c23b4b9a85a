import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import type { SkyState } from "../../../core/play/sky/mod.ts";

export function skySchema(content: Content): Schema<SkyState> {
  const weather = z.string().check(z.refine((id) => content.weathers.has(id)));
  return z.object({
    reading: z.nullable(z.object({ weather, at: z.object({ x: z.int(), y: z.int() }), until: z.int() })),
  });
}
