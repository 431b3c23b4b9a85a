import * as z from "zod/mini";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import type { Span } from "../../core/world/continent/content.ts";
import {
  DRESSING_PLACES,
  type DungeonContent,
  LAYOUT_NAMES,
  MAX_LAYOUT_SIZE,
  MAX_ROOM_SIZE,
  ROOM_MARKS,
  ROOM_ROLES,
} from "../../core/world/dungeon/content.ts";
import { LEAST_SIZES } from "../../core/world/dungeon/layouts/mod.ts";
import { Surface } from "../../core/world/tiles/chunk.ts";
import { MAX_FLOORS } from "../../core/world/underground.ts";
import { drawingFields, soundDrawing, surface } from "./drawing.ts";
import { id, type KindSchemas, list, name, number, or, type Ref, type Schema, some, whole } from "./fields.ts";
import { roomFaults } from "./room_faults.ts";

const MOST_XP = 1_000_000;

function span(least: number, most: number): Schema<Span> {
  return z.tuple([whole(least, most), whole(least, most)]).check(
    z.refine(([low, high]) => low <= high, "must run from low to high"),
  );
}

export function dungeonKinds(ref: Ref): KindSchemas<DungeonContent> {
  const fixture = ref("fixtures");
  const footing = surface.check(
    z.refine((laid) => laid !== Surface.DeepWater, "must be something that can be walked on"),
  );
  const costs = or(z.record(ref("npc_templates"), whole(1, MOST_XP)), {});
  return {
    dungeons: z.strictObject({
      id,
      name,
      sites: list(ref("sites")),
      buildings: list(id),
      layout: z.enum(LAYOUT_NAMES),
      size: span(1, MAX_LAYOUT_SIZE),
      loops: or(whole(0, 10), 2),
      decay: or(number(0, 1), 0),
      fights_per_floor: or(number(1, 8), 3),
      floor: footing,
      inlay: footing,
      fittings: z.strictObject({
        wall: fixture,
        mouth: or(fixture, "stairs_down"),
        up: or(fixture, "stairs_up"),
        down: or(fixture, "stairs_down"),
        lock: or(fixture, "locked_door"),
        opened: or(fixture, "door"),
        cache: or(fixture, "strongbox"),
        emptied: or(fixture, "empty_strongbox"),
        inscription: or(fixture, "tablet"),
        chasm: or(fixture, "chasm"),
        door: z.optional(fixture),
        support: z.optional(fixture),
        track: z.optional(fixture),
        debris: z.optional(fixture),
      }),
      furnishings: list(z.strictObject({ along: some(fixture), amid: z.optional(fixture) })),
      dressing: list(
        z.strictObject({
          where: z.enum(DRESSING_PLACES),
          fixture: z.optional(fixture),
          surface: z.optional(surface),
          count: or(span(0, 40), [1, 1]),
        }).check(z.refine(
          ({ where, fixture, surface }) =>
            where === "patch" ? (fixture ?? surface) !== undefined : fixture && surface === undefined,
          'needs a "fixture"; only a patch may have a "surface", instead or as well',
        )),
      ).check(z.maxLength(30)),
      hazards: list(fixture).check(z.maxLength(4)),
      traps: or(span(0, 10), [2, 3]),
      keys: z.array(name).check(
        z.minLength(MAX_FLOORS + 1),
        z.refine((keys) => new Set(keys).size === keys.length, "must all differ"),
      ),
      rosters: some(ref("rosters")),
    }).check(z.superRefine(({ layout, size }, context) => {
      if (size[0] >= LEAST_SIZES[layout]) return;
      const message = `must be at least ${LEAST_SIZES[layout]} for the layout "${layout}"`;
      context.addIssue({ code: "custom", path: ["size"], message });
    })),
    rooms: z.strictObject({
      id,
      name,
      role: z.enum(ROOM_ROLES),
      dungeons: list(ref("dungeons")),
      ...drawingFields(ref, MAX_ROOM_SIZE),
    }).check(soundDrawing(roomFaults, ["+", ...Object.values(ROOM_MARKS)])),
    rosters: z.strictObject({ id, foes: costs, brutes: costs, bosses: costs }).check(
      z.refine(({ foes }) => Object.keys(foes).length > 0, 'needs at least one of "foes"'),
    ),
    dungeon_levels: z.strictObject({
      id,
      level: whole(1, MAX_LEVEL),
      share: whole(1, 100),
      fights: whole(0, 20),
      fight_xp: whole(1, MOST_XP),
      boss_xp: whole(1, MOST_XP),
      dc: whole(5, 30),
      fangs: whole(0, 10_000),
      loot: z.strictObject({ cache: ref("loot_tables"), hoard: ref("loot_tables"), prize: ref("loot_tables") }),
    }),
  };
}
