import * as z from "zod/mini";
import type { ContinentContent } from "../../core/world/continent/content.ts";
import type { DungeonContent } from "../../core/world/dungeon/content.ts";
import { Surface } from "../../core/world/tiles/chunk.ts";
import { FACINGS, FIXTURE_LOOKS, type GroundContent } from "../../core/world/tiles/content.ts";
import { MAX_PIECE_SIZE } from "../../core/world/ground/passes/sites.ts";
import { buildingFaults, drawingFields, siteFaults, soundDrawing, squareFaults, surface } from "./drawing.ts";
import { colour, icon, id, type KindSchemas, list, name, number, or, type Ref, some, whole } from "./fields.ts";

/** In tiles. */
const MAX_BUILDING_SIZE = 32;
const TOWN_SIZE = 96;
const DANGER_ZONES = 5;

export function groundKinds(ref: Ref): KindSchemas<Omit<GroundContent, keyof ContinentContent | keyof DungeonContent>> {
  const weights = (kind: string) => z.record(ref(kind), number(0, 1000));
  const growth = z.optional(z.strictObject({ density: number(0, 1), fixtures: weights("fixtures") }));
  const quotas = (kind: string) => list(z.strictObject({ count: or(whole(1, 60), 1), of: weights(kind) }));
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
      holds: z.optional(z.array(z.strictObject({
        purposes: some(id),
        tier: or(whole(1, 5), 5),
        loot_table: ref("loot_tables"),
      }))),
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
      planted: or(weights("fixtures"), {}),
    }),
    buildings: z.strictObject({
      id,
      name,
      purpose: id,
      floor: or(surface, Surface.Floorboards),
      roofs: some(z.strictObject({ style: z.enum(["shingle", "slate", "thatch"]), colour })),
      icon: z.optional(icon),
      name_parts: list(some(name)),
      ...drawingFields(ref, MAX_BUILDING_SIZE),
    }).check(soundDrawing(buildingFaults)),
    set_pieces: z.strictObject({ id, sites: list(ref("sites")), ...drawingFields(ref, MAX_PIECE_SIZE) }).check(
      soundDrawing((piece) => piece.sites.length > 0 ? siteFaults(piece) : []),
    ),
    towns: z.strictObject({
      id: ref("capitals"),
      ...drawingFields(ref, TOWN_SIZE),
      buildings: list(z.strictObject({
        template: ref("buildings"),
        x: whole(0, TOWN_SIZE - 1),
        y: whole(0, TOWN_SIZE - 1),
        facing: z.enum(FACINGS),
        name: z.optional(name),
      })),
    }).check(soundDrawing((town) => squareFaults(town, TOWN_SIZE))),
    town_styles: z.strictObject({
      id,
      tier: whole(1, 5),
      square: z.strictObject({
        radius: number(2, 12),
        surface,
        pieces: quotas("set_pieces"),
        folk: quotas("npc_templates"),
      }),
      spacing: or(whole(1, 5), 1),
      lanes: z.strictObject({ count: whole(0, 20), surface }),
      buildings: quotas("buildings"),
      gardens: quotas("set_pieces"),
      fields: quotas("set_pieces"),
      clutter: or(weights("fixtures"), {}),
      lamp: z.optional(ref("fixtures")),
    }),
    spawn_tables: z.strictObject({
      id,
      where: z.enum(["wild", "road", "site"]),
      biomes: list(ref("biomes")),
      sites: list(ref("sites")),
      weight: or(number(0.01, 1000), 1),
      zones: z.array(z.strictObject({
        templates: some(ref("npc_templates")),
        size: z.tuple([whole(1, 8), whole(1, 8)]).check(
          z.refine(([few, many]) => few <= many, "must run from low to high"),
        ),
      })).check(z.length(DANGER_ZONES, "must list one entry for each of the danger zones 0 to 4")),
    }),
  };
}
