import * as z from "zod/mini";
import type { ContinentContent } from "../../core/world/continent/content.ts";
import { FIXTURE_LOOKS, type GroundContent } from "../../core/world/ground/content.ts";
import { colour, id, type KindSchemas, name, or, type Ref, whole } from "./fields.ts";

export function groundKinds(ref: Ref): KindSchemas<Omit<GroundContent, keyof ContinentContent>> {
  return {
    fixtures: z.strictObject({
      id,
      name,
      look: z.enum(FIXTURE_LOOKS),
      colour: z.optional(colour),
      passage: z.enum(["free", "slow", "blocked"]),
      opaque: or(z.boolean(), false),
      cover: z.optional(z.enum(["half", "three_quarters"])),
      light: z.optional(whole(1, 12)),
      work: z.optional(z.strictObject({
        verb: name,
        tool: z.optional(id),
        minutes: whole(1, 600),
        leaves: z.optional(ref("fixtures")),
        yields: z.optional(ref("items")),
      })),
    }),
  };
}
