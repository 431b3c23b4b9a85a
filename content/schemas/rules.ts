import * as z from "zod/mini";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import type { ClassDef, RulesContent } from "../../core/rules/content.ts";
import { TRAININGS } from "../../core/rules/items/item.ts";
import { SIZES } from "../../core/rules/size.ts";
import { vocabulary } from "./effects.ts";
import { colour, icon, id, type KindSchemas, list, name, or, prose, type Ref, whole } from "./fields.ts";
import { foeKinds } from "./foes.ts";
import { gambitKinds } from "./gambits.ts";
import { itemSchema } from "./items.ts";
import { ability, skill } from "./predicates.ts";
import { effectKinds, featureSchema, traitSchema } from "./traits.ts";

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
  const words = vocabulary(ref);
  const traits = list(traitSchema(ref, words));
  const ability_mods = z.partialRecord(ability, whole(-4, 4));
  const lineage = { id, name, description: prose, icon, ability_mods, traits, detriments: traits };
  return {
    clades: z.strictObject({ ...lineage, names: z.array(name).check(z.minLength(1)) }),
    species: z.strictObject({
      ...lineage,
      clade_id: ref("clades"),
      colour,
      size: z.enum(SIZES),
      base_speed_ft: whole(0, 200),
    }),
    classes: z.strictObject({
      id,
      name,
      description: prose,
      icon,
      hit_die: z.literal([6, 8, 10, 12]),
      primary_ability: z.array(ability).check(z.minLength(1)),
      saves: z.array(ability),
      skills: list(skill),
      gambit_set: z.optional(ref("gambit_sets")),
      armor_proficiencies: list(z.enum(TRAININGS)),
      weapon_proficiencies: list(z.enum(TRAININGS)),
      starting_items: list(z.strictObject({ item: ref("items"), count: or(whole(1, 99), 1) })),
      starting_fangs: whole(0, 10_000),
      level_table: z.array(
        z.strictObject({ level: whole(1, MAX_LEVEL), mp: z.optional(whole(0, 999)), features: list(id) }),
      ),
      feature_definitions: z.record(id, featureSchema(ref, words)),
    }).check(featuresAreDefined),
    items: itemSchema(ref, words),
    ...effectKinds(ref, words),
    ...foeKinds(ref, words),
    ...gambitKinds(ref, words),
  };
}
