/** What characters are made of. */
import * as z from "zod/mini";
import type { ClassDef, FeatureChoice, SubclassDef } from "../../core/rules/character/definitions.ts";
import { isChoice } from "../../core/rules/character/features.ts";
import { SUBCLASS_LEVEL } from "../../core/rules/character/levels.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import type { Trait } from "../../core/rules/effects/trait.ts";
import { SIZES } from "../../core/rules/size.ts";
import type { Vocabulary } from "./effects.ts";
import {
  colour,
  icon,
  id,
  type KindSchemas,
  list,
  name,
  or,
  prose,
  type Ref,
  type Schema,
  some,
  whole,
} from "./fields.ts";
import { ability, level, skill, training } from "./predicates.ts";
import { abilityMods, characterMechanics, characterTraitSchema, doesSomething, hasMechanics } from "./traits.ts";

type CharacterKind = "clades" | "species" | "classes" | "subclasses" | "backgrounds" | "origins" | "talents";

const described = { id, name, description: prose, icon };

function checkLevelTable(def: ClassDef | SubclassDef, context: z.core.$RefinementCtx): void {
  const complain = (path: (string | number)[], message: string) => context.addIssue({ code: "custom", path, message });
  const definitions: ClassDef["feature_definitions"] = def.feature_definitions;
  const undefinedText = (named: string) => `names "${named}", which is not in this entry's feature_definitions`;
  const granted = new Set<string>();
  def.level_table.forEach(({ level, features }, row) => {
    if (level <= (def.level_table[row - 1]?.level ?? 0)) {
      complain(["level_table", row, "level"], "must be above the row before");
    }
    features.forEach((named, index) => {
      const path = ["level_table", row, "features", index];
      if (!Object.hasOwn(definitions, named)) complain(path, undefinedText(named));
      else if (granted.has(named)) complain(path, `names "${named}", which an earlier level already gives`);
      granted.add(named);
    });
  });
  ("starting_items" in def ? def.starting_items : []).forEach(({ with: named }, index) => {
    if (named && !Object.hasOwn(definitions, named)) complain(["starting_items", index, "with"], undefinedText(named));
  });
  for (const [key, choice] of Object.entries(definitions)) {
    if (!isChoice(choice)) continue;
    choice.options.forEach((named, index) => {
      const path = ["feature_definitions", key, "options", index];
      if (!Object.hasOwn(definitions, named)) complain(path, undefinedText(named));
      else if (isChoice(definitions[named]!)) complain(path, `names "${named}", which is itself a choice`);
      if (granted.has(key)) granted.add(named);
    });
  }
  for (const named of Object.keys(definitions)) {
    if (!granted.has(named)) complain(["feature_definitions", named], "does nothing: no level or choice gives it");
  }
}

/** Each definition takes its key as its id. */
function keyed<T>(definition: Schema<T>): Schema<Record<string, T & { readonly id: string }>> {
  return z.pipe(
    z.record(id, definition),
    z.transform((all) => Object.fromEntries(Object.entries(all).map(([key, def]) => [key, { id: key, ...def }]))),
  );
}

function classFeature(ref: Ref, words: Vocabulary): Schema<Omit<Trait, "id"> | Omit<FeatureChoice, "id">> {
  const written = z.strictObject({
    ...characterMechanics(ref, words),
    options: z.optional(z.array(id).check(z.minLength(2))),
  })
    .check(z.superRefine(({ options, ...trait }, context) => {
      if (!options) doesSomething(trait, context);
      else if (hasMechanics(trait)) {
        const message = "make this a choice, whose own mechanics would be lost: move those to a feature of their own";
        context.addIssue({ code: "custom", path: ["options"], message });
      }
    }));
  return z.pipe(written, z.transform(({ options, ...trait }) => options ? { name: trait.name, options } : trait));
}

export function characterKinds(ref: Ref, words: Vocabulary): KindSchemas<Pick<RulesContent, CharacterKind>> {
  const trait = characterTraitSchema(ref);
  const lineage = { ...described, ability_mods: abilityMods, traits: list(trait), detriments: list(trait) };
  const stack = { item: ref("items"), count: or(whole(1, 99), 1) };
  const kit = list(z.strictObject(stack));
  const suits = list(ref("classes"));
  const past = z.strictObject({
    ...described,
    skills: list(skill),
    tools: list(ref("items")),
    kit,
    feature: trait,
    suits,
  });
  return {
    clades: z.strictObject({ ...lineage, names: some(name), languages: list(id) }),
    species: z.strictObject({
      ...lineage,
      clade_id: ref("clades"),
      colour,
      size: z.enum(SIZES),
      base_speed_ft: whole(0, 200),
    }),
    classes: z.strictObject({
      ...described,
      hit_die: z.literal([6, 8, 10, 12]),
      primary_ability: some(ability),
      attacks_with_primary: or(z.boolean(), false),
      ability_mods: or(abilityMods, {}),
      saves: z.array(ability),
      skills_choose: or(whole(0, 18), 0),
      skill_options: list(skill),
      gambit_set: z.optional(ref("gambit_sets")),
      talents: list(ref("talents")),
      armor_proficiencies: list(training),
      weapon_proficiencies: list(training),
      starting_items: list(z.strictObject({ ...stack, with: z.optional(id) })),
      starting_fangs: whole(0, 10_000),
      level_table: z.array(z.strictObject({
        level,
        mp: z.optional(whole(0, 999)),
        features: list(id),
        learns: or(whole(0, 10), 0),
        outfit: kit,
      })),
      feature_definitions: keyed(classFeature(ref, words)),
    }).check(z.superRefine(checkLevelTable)),
    subclasses: z.strictObject({
      ...described,
      class_id: ref("classes"),
      level_table: z.array(z.strictObject({ level: level.check(z.gte(SUBCLASS_LEVEL)), features: list(id) })),
      feature_definitions: keyed(z.strictObject(characterMechanics(ref, words)).check(z.superRefine(doesSomething))),
    }).check(z.superRefine(checkLevelTable)),
    backgrounds: past,
    origins: past,
    talents: z.strictObject({
      id,
      ...characterMechanics(ref, words),
      icon,
      level: or(level, 1),
      min_scores: or(z.partialRecord(ability, whole(1, 20)), {}),
      suits,
    }).check(z.superRefine(doesSomething)),
  };
}
