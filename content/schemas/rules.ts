import * as z from "zod/mini";
import { ABILITIES } from "../../core/rules/abilities.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { BEHAVIORS, type ClassDef, type RulesContent } from "../../core/rules/content.ts";
import { TRAININGS } from "../../core/rules/items/item.ts";
import { SIZES } from "../../core/rules/size.ts";
import { damageType, feature, trait } from "./effects.ts";
import { colour, dice, icon, id, type KindSchemas, list, name, or, prose, type Ref, whole } from "./fields.ts";
import { item, range } from "./items.ts";

const ability = z.enum(ABILITIES);
const size = z.enum(SIZES);
const score = whole(1, 30);
const speed = whole(0, 200);

const lineage = {
  id,
  name,
  description: prose,
  icon,
  ability_mods: z.partialRecord(ability, whole(-4, 4)),
  traits: list(trait),
  detriments: list(trait),
};

const featuresAreDefined = z.superRefine<ClassDef>(({ level_table, feature_definitions }, context) => {
  level_table.forEach(({ features }, row) =>
    features.forEach((named, index) => {
      if (Object.hasOwn(feature_definitions, named)) return;
      const message = `names "${named}", which is not in this class's feature_definitions`;
      context.addIssue({ code: "custom", path: ["level_table", row, "features", index], message });
    })
  );
});

export function rulesKinds(ref: Ref): KindSchemas<RulesContent> {
  return {
    clades: z.strictObject({ ...lineage, names: z.array(name).check(z.minLength(1)) }),
    species: z.strictObject({ ...lineage, clade_id: ref("clades"), colour, size, base_speed_ft: speed }),
    classes: z.strictObject({
      id,
      name,
      description: prose,
      icon,
      hit_die: z.literal([6, 8, 10, 12]),
      primary_ability: z.array(ability).check(z.minLength(1)),
      saves: z.array(ability),
      armor_proficiencies: list(z.enum(TRAININGS)),
      weapon_proficiencies: list(z.enum(TRAININGS)),
      starting_items: list(z.strictObject({ item: ref("items"), count: or(whole(1, 99), 1) })),
      starting_fangs: whole(0, 10_000),
      level_table: z.array(z.strictObject({ level: whole(1, MAX_LEVEL), features: list(id) })),
      feature_definitions: z.record(id, feature),
    }).check(featuresAreDefined),
    items: item,
    npc_templates: z.strictObject({
      id,
      name,
      icon: or(icon, "animal-skull"),
      colour: or(colour, "#5a4038"),
      size,
      ability_scores: z.strictObject({ STR: score, DEX: score, CON: score, INT: score, WIS: score, CHA: score }),
      hp: whole(1, 999),
      ac: whole(5, 30),
      speed_ft: speed,
      attacks: z.array(z.strictObject({
        name,
        to_hit: whole(-5, 30),
        damage: dice,
        type: damageType,
        reach_tiles: or(whole(1, 6), 1),
        range_tiles: z.optional(range),
      })).check(z.minLength(1)),
      traits: list(trait),
      behavior: z.enum(BEHAVIORS),
      allegiance: or(z.enum(["hostile", "neutral"]), "hostile"),
      loot_table: z.optional(ref("loot_tables")),
      xp_award: whole(0, 1_000_000),
    }),
    loot_tables: z.strictObject({
      id,
      entries: z.array(
        z.strictObject({ weight: whole(1, 1000), item: z.optional(ref("items")), fangs: z.optional(dice) }),
      )
        .check(z.minLength(1)),
    }),
  };
}
