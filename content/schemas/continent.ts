import * as z from "zod/mini";
import type { ContinentContent } from "../../core/world/continent/content.ts";
import { colour, icon, id, type KindSchemas, name, number, or, type Ref, whole } from "./fields.ts";

export function continentKinds(ref: Ref): KindSchemas<ContinentContent> {
  return {
    biomes: z.strictObject({
      id,
      name,
      colour,
      travel: z.optional(number(1, 10)),
      danger: or(whole(0, 4), 0),
      burns_to: z.optional(ref("biomes")),
    }),
    factions: z.strictObject({ id, name, colour }),
    sites: z.strictObject({ id, name, icon }),
  };
}
