/** Traps, and what helps with them. */
import * as z from "zod/mini";
import { TRAP_ABILITIES, type TrapDef, type TrapsContent } from "../../core/play/traps/content.ts";
import { ABILITIES } from "../../core/rules/abilities.ts";
import { DIFFICULTIES } from "../../core/rules/challenge.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { DAMAGE_TYPES } from "../../core/rules/damage_types.ts";
import {
  colour,
  dice,
  icon,
  id,
  type KindSchemas,
  list,
  name,
  or,
  prose,
  type Ref,
  type Schema,
  whole,
} from "./fields.ts";
import { socialPredicateSchema } from "./social_predicates.ts";

const dc = whole(1, 30);
const bonus = or(whole(-10, 10), 0);
const check = z.strictObject({ ability: z.enum(TRAP_ABILITIES), dc });
const growing = { dice, grows_every: z.optional(whole(1, MAX_LEVEL)) };

function trapSchema(ref: Ref): Schema<TrapDef> {
  return z.strictObject({
    id,
    name,
    icon,
    colour,
    sign: prose,
    springs: prose,
    dungeons: list(ref("dungeons")),
    from_level: or(whole(1, MAX_LEVEL), 1),
    find: check,
    disarm: check,
    radius: or(whole(0, 6), 0),
    save: z.optional(z.strictObject({ ability: z.enum(ABILITIES), dc })),
    harms: list(z.discriminatedUnion("type", [
      z.strictObject({ type: z.literal("damage"), ...growing, damage_type: z.enum(DAMAGE_TYPES) }),
      z.strictObject({ type: z.literal("drain_mp"), ...growing }),
      z.strictObject({ type: z.literal("condition"), condition: ref("conditions") }),
    ])),
    sequel: z.optional(z.discriminatedUnion("type", [
      z.strictObject({ type: z.literal("alarm"), difficulty: z.enum(DIFFICULTIES) }),
      z.strictObject({ type: z.literal("drop") }),
    ])),
  }).check(
    z.refine(({ harms, sequel }) => harms.length > 0 || sequel !== undefined, 'needs "harms" or a "sequel"'),
    z.refine(
      ({ harms, save, radius }) => harms.length > 0 || !save && radius === 0,
      'has no "harms" for its "save" or "radius" to act on',
    ),
  );
}

export function trapsKinds(ref: Ref): KindSchemas<TrapsContent> {
  return {
    traps: trapSchema(ref),
    trap_aids: z.strictObject({ id, name, when: socialPredicateSchema(ref), find: bonus, disarm: bonus }).check(
      z.refine(({ find, disarm }) => find !== 0 || disarm !== 0, 'does nothing: give it "find" or "disarm"'),
    ),
  };
}
