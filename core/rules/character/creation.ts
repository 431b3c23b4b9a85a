import { entry } from "../../math/table.ts";
import { ABILITIES, type Ability, type Scores, scoresFrom } from "../abilities.ts";
import type { ClassDef, RulesContent } from "../content.ts";
import { type Character, type Creature, type Footing, makeCreature } from "../creature.ts";
import { addTo } from "../items/bag.ts";
import { type Equipment, slotsFor, withEquipped } from "../items/equipment.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { xpForLevel } from "./levels.ts";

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
  for (const { item, count } of classDef.starting_items.toReversed()) {
    // A pair of light weapons goes one in each hand.
    for (const slot of slotsFor(entry(content.items, item)).slice(0, count)) {
      equipment = withEquipped(content, equipment, slot, item);
    }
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

/** A member of the party, from choices that have passed `checkChoices`. */
export function createHero(content: RulesContent, id: string, choices: HeroChoices, at: Footing, level = 1): Creature {
  const { starting_items, gambit_set } = entry(content.classes, choices.class);
  const build = { ...buildCharacter(content, choices), level };
  const hero = makeCreature(content, { id, name: choices.name.trim(), group: "party", side: "party", build, at });
  for (const { item, count } of starting_items) addTo(hero.bag, item, count);
  const gambits = gambit_set ? entry(content.gambit_sets, gambit_set).gambits : [];
  return { ...hero, xp: xpForLevel(level), tactics: { automatic: false, gambits, withheld: [] } };
}
