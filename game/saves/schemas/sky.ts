import * as z from "zod/mini";
import { type Schema, whole } from "../../../content/schemas/fields.ts";
import { MOST_PAST, type SkyState } from "../../../core/play/sky/state.ts";
import { SIGHT_RADIUS } from "../../../core/rules/scene.ts";
import { signed } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function skySchema(has: Loaded): Schema<SkyState> {
  const spell = { weather: idIn(has, "weathers"), until: signed };
  return z.object({
    reading: z.nullable(z.object({ ...spell, at: z.object({ x: signed, y: signed }) })),
    past: z.array(z.object(spell)).check(z.maxLength(MOST_PAST)),
    light: whole(0, SIGHT_RADIUS),
  });
}
