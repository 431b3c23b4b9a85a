import * as z from "zod/mini";
import { type ContinentContent, MAP_MARKS, type Naming, type Span } from "../../core/world/continent/content.ts";
import {
  colour,
  icon,
  id,
  type KindSchemas,
  list,
  name,
  number,
  or,
  prose,
  type Ref,
  type Schema,
  some,
  whole,
} from "./fields.ts";

const share = number(0, 1);

const span: Schema<Span> = z._default(
  z.tuple([share, share]).check(z.refine(([low, high]) => low < high, "must run from low to high")),
  [0, 1],
);

const naming: Schema<Naming> = z.strictObject({
  forms: some(name.check(z.regex(/^[^*]*\*[^*]*$/, "must hold one * for the word"))),
  words: some(name),
});

export function continentKinds(ref: Ref): KindSchemas<ContinentContent> {
  return {
    biomes: z.strictObject({
      id,
      name,
      colour,
      travel: z.optional(number(1, 10)),
      danger: or(whole(0, 4), 0),
      burns_to: z.optional(ref("biomes")),
      habitat: z.optional(z.union([
        z.enum(["sea", "lake"]),
        z.strictObject({ height: span, temperature: span, moisture: span, inland: span }),
      ])),
      essential: or(z.boolean(), false),
      fertility: or(share, 0),
      wildness: or(share, 0.5),
      map: z.optional(z.strictObject({ mark: z.enum(MAP_MARKS), density: share })),
      naming: z.optional(naming),
    }).check(
      z.refine((biome) => typeof biome.habitat !== "string" || biome.travel === undefined, {
        path: ["travel"],
        error: "must be left out of a sea or a lake, which nobody can walk across",
      }),
      z.refine((biome) => !biome.essential || biome.habitat !== undefined, {
        path: ["essential"],
        error: "needs a habitat, or no continent could have this biome",
      }),
    ),
    factions: z.strictObject({ id, name, colour, description: z.optional(prose), clade: z.optional(ref("clades")) }),
    sites: z.strictObject({
      id,
      name,
      icon,
      weight: or(number(0.01, 100), 1),
      biomes: list(ref("biomes")),
      naming: z.optional(naming),
    }),
    homelands: z.strictObject({ id, clade: ref("clades"), biomes: list(ref("biomes")), naming }),
    capitals: z.strictObject({ id, name, clade: ref("clades"), faction: ref("factions") }),
  };
}
