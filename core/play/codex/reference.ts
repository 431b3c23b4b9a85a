/** The rules reference. Its words are made from the packs' mechanics, as those of every tooltip are. */
import { signed } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { ClassDef, Lineage, SubclassDef } from "../../rules/character/definitions.ts";
import { describeCondition, describeTrait, describeZone } from "../../rules/effects/describe.ts";
import type { Trait } from "../../rules/effects/trait.ts";
import { describeItem } from "../../rules/items/describe_item.ts";
import { describePower } from "../../rules/powers/power.ts";
import { capitalised, listed, plural, spoken } from "../../rules/words.ts";
import type { Content } from "../content.ts";
import { describeWeather } from "../sky/describe_weather.ts";
import { describeTrap } from "../traps/describe.ts";

interface Passage {
  readonly name?: string;
  readonly text: string;
}

export interface Article {
  /** Unique within its section. */
  readonly id: string;
  readonly section: string;
  readonly name: string;
  readonly icon: string;
  /** Flavour. */
  readonly description?: string;
  readonly passages: readonly Passage[];
}

type Subject = Pick<Article, "id" | "name" | "icon" | "description">;

function section<Def extends Subject>(
  name: string,
  table: ReadonlyMap<string, Def>,
  passagesOf: (def: Def) => readonly (Passage | string)[],
): Article[] {
  return [...table.values()].map((def) => ({
    id: def.id,
    section: name,
    name: def.name,
    icon: def.icon,
    description: def.description,
    passages: passagesOf(def).map((one) => typeof one === "string" ? { text: capitalised(one) } : one)
      .filter(({ text }) => text !== ""),
  }));
}

function traitPassages(content: Content, trait: Trait, prefix = ""): Passage[] {
  const powers = trait.powers.map((id) => entry(content.powers, id));
  return [
    { name: prefix + trait.name, text: describeTrait(content, trait) },
    ...powers.map((power) => ({ name: prefix + power.name, text: describePower(content, power) })),
  ];
}

function lineagePassages(content: Content, { ability_mods, traits, detriments }: Lineage): Passage[] {
  const scores = Object.entries(ability_mods).map(([ability, change]) => `${signed(change)} ${ability}`);
  return [
    { name: "Scores", text: scores.join(", ") },
    ...[...traits, ...detriments].flatMap((trait) => traitPassages(content, trait)),
  ];
}

function featurePassages(content: Content, { level_table, feature_definitions }: ClassDef | SubclassDef): Passage[] {
  return level_table.flatMap(({ level, features }) =>
    features.map((id) => feature_definitions[id]!).flatMap((feature) => {
      if (!("options" in feature)) return traitPassages(content, feature, `Level ${level}: `);
      const options = feature.options.map((id) => feature_definitions[id]!.name);
      return [{ name: `Level ${level}: ${feature.name}`, text: `One of ${listed(options, "or")}.` }];
    })
  );
}

export function referenceOf(content: Content): Article[] {
  const ofTrait = (trait: Trait) => traitPassages(content, trait);
  return [
    ...section("Rules", content.rules, ({ text }) => text.split("\n")),
    ...section("Conditions", content.conditions, (def) => [describeCondition(content, def)]),
    ...section("Ground effects", content.zones, (def) => [describeZone(content, def)]),
    ...section("Weather", content.weathers, (def) => describeWeather(def, content)),
    ...section("Traps", content.traps, (def) => [
      `As it is in a dungeon of level ${def.from_level}, the first that has it:`,
      ...describeTrap(content, def, def.from_level),
    ]),
    ...section("Clades", content.clades, (def) => lineagePassages(content, def)),
    ...section("Species", content.species, (def) => lineagePassages(content, def)),
    ...section("Classes", content.classes, (def) => [
      `Hit die d${def.hit_die}. ${def.attacks_with_primary ? "Weapons and powers" : "Powers"} use ${
        listed(def.primary_ability, "or")
      }. Saves: ${listed(def.saves)}.`,
      ...featurePassages(content, def),
    ]),
    ...section("Subclasses", content.subclasses, (def) => [
      `For the ${entry(content.classes, def.class_id).name}.`,
      ...featurePassages(content, def),
    ]),
    ...section("Backgrounds", content.backgrounds, ({ skills, feature }) => [
      { name: "Skills", text: capitalised(listed(skills.map(spoken))) },
      ...ofTrait(feature),
    ]),
    ...section("Talents", content.talents, (def) => [`From level ${def.level}.`, ...ofTrait(def)]),
    ...section("Powers", content.powers, (def) => [describePower(content, def)]),
    ...section("Items", content.items, (def) => [
      describeItem(content, def),
      ...def.traits.flatMap(ofTrait),
      { name: "Worth", text: plural(def.cost_fang, "fang") },
    ]),
  ];
}
