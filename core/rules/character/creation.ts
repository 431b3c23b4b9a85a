import { entry } from "../../math/table.ts";
import { ABILITIES, type Ability, type Scores, scoresFrom } from "../abilities.ts";
import type { ClassDef, RulesContent } from "../content.ts";
import type { Character, Creature, Footing } from "../creature.ts";
import { addTo, type Bag } from "../items/bag.ts";
import { type Equipment, slotFor, withEquipped } from "../items/equipment.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { sheetOf } from "../sheet.ts";

export const STANDARD_ARRAY: readonly number[] = [15, 14, 13, 12, 10, 8];
export const MAX_NAME_LENGTH = 24;

/** The choices that make a hero. */
export interface HeroChoices {
  readonly name: string;
  readonly species: string;
  readonly class: string;
  /** The standard array in any order. Left out, it is arranged to suit the class. */
  readonly scores?: Scores;
}

/** The standard array with its best score on what the class needs most, then on staying alive. */
export function suggestedScores(classDef: ClassDef): Scores {
  const ranked = [...new Set<Ability>([...classDef.primary_ability, "DEX", "CON", "WIS", ...ABILITIES])];
  return scoresFrom((ability) => STANDARD_ARRAY[ranked.indexOf(ability)]!);
}

/** The one check of a hero's choices. */
export function checkChoices(content: RulesContent, choices: HeroChoices): Refusal | undefined {
  if (!content.species.has(choices.species)) return refuse(`There is no species "${choices.species}".`);
  if (!content.classes.has(choices.class)) return refuse(`There is no class "${choices.class}".`);
  const { scores } = choices;
  if (scores && !STANDARD_ARRAY.every((score) => ABILITIES.some((ability) => scores[ability] === score))) {
    return refuse(`Use each of ${STANDARD_ARRAY.join(", ")} once.`);
  }
  const letters = [...choices.name.trim()].length;
  if (letters === 0) return refuse("Your hero needs a name.");
  return letters > MAX_NAME_LENGTH ? refuse(`A name has ${MAX_NAME_LENGTH} characters at most.`) : undefined;
}

function startingEquipment(content: RulesContent, classDef: ClassDef): Equipment {
  let equipment: Equipment = {};
  for (const { item } of classDef.starting_items.toReversed()) {
    const slot = slotFor(entry(content.items, item));
    if (slot) equipment = withEquipped(content, equipment, slot, item);
  }
  return equipment;
}

export function buildCharacter(content: RulesContent, choices: Omit<HeroChoices, "name">): Character {
  const classDef = entry(content.classes, choices.class);
  const scores = choices.scores ?? suggestedScores(classDef);
  return {
    kind: "character",
    species: choices.species,
    class: choices.class,
    level: 1,
    scores: scoresFrom((ability) => scores[ability]),
    equipment: startingEquipment(content, classDef),
  };
}

/** A first-level member of the party, from choices that have passed `checkChoices`. */
export function createHero(content: RulesContent, id: string, choices: HeroChoices, at: Footing): Creature {
  const build = buildCharacter(content, choices);
  const bag: Bag = [];
  for (const { item, count } of entry(content.classes, choices.class).starting_items) addTo(bag, item, count);
  const hp = sheetOf(content, build).maxHp;
  return {
    id,
    name: choices.name.trim(),
    group: "party",
    side: "party",
    build,
    at,
    hp,
    life: { state: "up" },
    xp: 0,
    bag,
  };
}
