import * as z from "zod/mini";
import { type SkyContent, WEATHER_LOOKS } from "../../core/play/sky/content.ts";
import { LEAST_SIGHT, SIGHT_RADIUS } from "../../core/rules/scene.ts";
import { SEASONS } from "../../core/world/clock.ts";
import { vocabulary } from "./effects.ts";
import { colour, icon, id, type KindSchemas, list, name, number, or, prose, type Ref, whole } from "./fields.ts";

export function skyKinds(ref: Ref): KindSchemas<SkyContent> {
  const weight = number(0, 1000);
  return {
    weathers: z.strictObject({
      id,
      name,
      icon,
      night_icon: z.optional(icon),
      onset: prose,
      weight: or(weight, 0),
      biomes: or(z.record(ref("biomes"), weight), {}),
      seasons: or(z.partialRecord(z.enum(SEASONS), weight), {}),
      by_day: or(z.boolean(), false),
      pace: or(whole(25, 100), 100),
      sight: or(whole(LEAST_SIGHT, SIGHT_RADIUS), SIGHT_RADIUS),
      scent_fade: or(number(0.25, 10), 1),
      modifiers: list(
        vocabulary(ref).modifier.check(z.refine(({ type }) => type !== "flag", "must not be a flag")),
      ),
      tint: or(colour, "#ffffff"),
      looks: list(z.enum(WEATHER_LOOKS)),
    }),
  };
}
