import * as z from "zod/mini";
import type { ContinentContent } from "../../core/world/continent/content.ts";
import { Surface } from "../../core/world/ground/chunk.ts";
import { FIXTURE_LOOKS, type GroundContent } from "../../core/world/ground/content.ts";
import { colour, id, type KindSchemas, list, name, number, or, type Ref, type Schema, whole } from "./fields.ts";

const SURFACES: Readonly<Record<string, Surface>> = {
  deep_water: Surface.DeepWater,
  shallow_water: Surface.ShallowWater,
  grass: Surface.Grass,
  tall_grass: Surface.TallGrass,
  forest_floor: Surface.ForestFloor,
  dirt: Surface.Dirt,
  sand: Surface.Sand,
  mud: Surface.Mud,
  rock: Surface.Rock,
  snow: Surface.Snow,
  ash: Surface.Ash,
  field: Surface.Field,
  road: Surface.Road,
  cobble: Surface.Cobble,
  ford: Surface.Ford,
  bridge: Surface.Bridge,
  dock: Surface.Dock,
  floorboards: Surface.Floorboards,
  flagstones: Surface.Flagstones,
};

const surface: Schema<Surface> = z.pipe(z.enum(Object.keys(SURFACES)), z.transform((word) => SURFACES[word]!));

export function groundKinds(ref: Ref): KindSchemas<Omit<GroundContent, keyof ContinentContent>> {
  const growth = z.optional(z.strictObject({
    density: number(0, 1),
    fixtures: z.record(ref("fixtures"), number(0, 1000)),
  }));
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
    terrains: z.strictObject({
      id: ref("biomes"),
      surface,
      patches: list(z.strictObject({ surface, share: number(0, 0.5) })).check(z.maxLength(4)),
      steep: or(surface, Surface.Rock),
      beach: or(surface, Surface.Sand),
      cleared: or(surface, Surface.Grass),
      standing: growth,
      undergrowth: growth,
      waterside: growth,
      fill: z.optional(ref("fixtures")),
    }),
  };
}
