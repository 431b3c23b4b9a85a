import * as z from "zod/mini";
import { BEHAVIORS } from "../../core/rules/ai/behaviours.ts";
import { ALIGNMENTS } from "../../core/rules/combat/morale.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import { SIZES } from "../../core/rules/size.ts";
import { effectsWithout, few, type Vocabulary } from "./effects.ts";
import { colour, dice, icon, id, type KindSchemas, list, name, or, prose, type Ref, whole } from "./fields.ts";
import { range } from "./items.ts";
import { ability, damageType, skill } from "./predicates.ts";
import { traitSchema } from "./traits.ts";

const score = whole(1, 30);

export function foeKinds(
  ref: Ref,
  words: Vocabulary,
): KindSchemas<Pick<RulesContent, "npc_templates" | "warbands" | "loot_tables">> {
  return {
    npc_templates: z.strictObject({
      id,
      name,
      description: z.optional(prose),
      icon: or(icon, "animal-skull"),
      colour: or(colour, "#5a4038"),
      size: z.enum(SIZES),
      ability_scores: z.strictObject({ STR: score, DEX: score, CON: score, INT: score, WIS: score, CHA: score }),
      hp: whole(1, 999),
      mp: or(whole(0, 999), 0),
      ac: whole(5, 30),
      speed_ft: whole(0, 200),
      saves: list(ability),
      skills: list(skill),
      attacks: few(z.strictObject({
        name,
        to_hit: whole(-5, 30),
        damage: dice,
        type: damageType,
        reach_tiles: or(whole(1, 6), 1),
        range_tiles: z.optional(range),
        on_hit: effectsWithout(words.effect, "strike"),
      })),
      attacks_per_action: or(whole(1, 6), 1),
      powers: list(ref("powers")),
      traits: list(traitSchema(ref, words)),
      immunities: list(damageType),
      weaknesses: list(damageType),
      resistances: list(damageType),
      condition_immunities: list(ref("conditions")),
      affinity: z.optional(damageType),
      behavior: z.enum(BEHAVIORS),
      alignment: z.optional(z.enum(ALIGNMENTS)),
      morale: or(whole(0, 14), 5),
      boss: or(z.boolean(), false),
      allegiance: or(z.enum(["hostile", "neutral"]), "hostile"),
      loot_table: z.optional(ref("loot_tables")),
      xp_award: whole(0, 1_000_000),
    }),
    warbands: z.strictObject({
      id,
      name,
      biomes: list(ref("biomes")),
      front: few(ref("npc_templates")),
      back: list(ref("npc_templates")),
    }),
    loot_tables: z.strictObject({
      id,
      fallback: or(z.boolean(), false),
      always: z.optional(z.array(ref("items"))),
      entries: list(z.strictObject({
        weight: whole(1, 1000),
        item: z.optional(ref("items")),
        one_of: list(ref("items")),
        fangs: z.optional(dice),
      })),
    }).check(z.refine(({ always = [], entries }) => always.length + entries.length > 0, 'needs "entries" or "always"')),
  };
}
