/** Every trait that a character has apart from its gear, by where it comes from. */
import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import { plainTrait, type Trait } from "../effects/trait.ts";
import { type Character, type LevelChoices, subclassOf } from "./character.ts";
import type { ClassDef, FeatureChoice, PastDef, SubclassDef } from "./definitions.ts";

export interface TraitGroup {
  readonly source: string;
  readonly traits: readonly Trait[];
}

/** The source of the one trait that holds every power that was chosen. */
export const POWERS_LEARNT = "Powers";

export function isChoice(feature: Trait | FeatureChoice): feature is FeatureChoice {
  return "options" in feature;
}

export function featuresAt(def: ClassDef | SubclassDef, level: number): (Trait | FeatureChoice)[] {
  return def.level_table.flatMap((row) =>
    row.level === level ? row.features.map((id) => def.feature_definitions[id]!) : []
  );
}

export function optionsOf({ feature_definitions }: ClassDef, { options }: FeatureChoice): Trait[] {
  return options.map((id) => feature_definitions[id]!).filter((option): option is Trait => !isChoice(option));
}

function featuresGained(def: ClassDef | SubclassDef, levels: readonly LevelChoices[]): Trait[] {
  const traits: Trait[] = [];
  for (const { level, features } of def.level_table) {
    if (level > levels.length) continue;
    for (const id of features) {
      const feature = def.feature_definitions[levels[level - 1]!.options?.[id] ?? id];
      if (feature && !isChoice(feature)) traits.push(feature);
    }
  }
  return traits;
}

export function pastOf(
  content: RulesContent,
  { background, origin }: Pick<Character, "background" | "origin">,
): PastDef[] {
  return [
    ...background === undefined ? [] : [entry(content.backgrounds, background)],
    ...origin === undefined ? [] : [entry(content.origins, origin)],
  ];
}

function powersLearnt({ levels }: Pick<Character, "levels">): string[] {
  return levels.flatMap(({ powers }) => powers ?? []);
}

/** A hybrid has the first trait of its second clade, and all of that clade's detriments. */
export function inheritance(content: RulesContent, clade: string): Trait[] {
  const { traits, detriments } = entry(content.clades, clade);
  return [...traits.slice(0, 1), ...detriments];
}

export function traitGroups(
  content: RulesContent,
  character: Pick<Character, "species" | "hybrid" | "class" | "background" | "origin" | "levels">,
): TraitGroup[] {
  const { hybrid, levels } = character;
  const species = entry(content.species, character.species);
  const subclass = subclassOf(character);
  const callings = [entry(content.classes, character.class), ...subclass ? [entry(content.subclasses, subclass)] : []];
  const powers = powersLearnt(character);
  return [
    ...[entry(content.clades, species.clade_id), species]
      .map(({ name, traits, detriments }) => ({ source: name, traits: [...traits, ...detriments] })),
    ...hybrid ? [{ source: `Half ${entry(content.clades, hybrid).name}`, traits: inheritance(content, hybrid) }] : [],
    ...pastOf(content, character).map(({ name, feature }) => ({ source: name, traits: [feature] })),
    ...callings.map((def) => ({ source: def.name, traits: featuresGained(def, levels) })),
    { source: "Talents", traits: levels.flatMap(({ talent }) => talent ? [entry(content.talents, talent)] : []) },
    { source: POWERS_LEARNT, traits: powers.length > 0 ? [{ ...plainTrait("Powers learnt"), powers }] : [] },
  ].filter(({ traits }) => traits.length > 0);
}
