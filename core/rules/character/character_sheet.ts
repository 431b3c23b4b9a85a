import { entry } from "../../math/table.ts";
import { abilityModifier, scoresFrom } from "../abilities.ts";
import type { ClassDef, RulesContent } from "../content.ts";
import type { Trait } from "../effects/trait.ts";
import type { Character } from "../creature.ts";
import type { Armor, ItemDef, Training } from "../items/item.ts";
import type { BareSheet } from "../sheet.ts";
import type { Term } from "../tally.ts";
import { characterAttacks } from "./attacks.ts";
import { proficiencyBonus } from "./levels.ts";

const MAX_SCORE = 20;
const UNARMOURED_AC = 10;

export function featuresUpTo(classDef: ClassDef, level: number): Trait[] {
  return classDef.level_table
    .filter((row) => row.level <= level)
    .flatMap((row) => row.features.map((id) => ({ id, ...classDef.feature_definitions[id]! })));
}

/** The whole hit die at first level, and its average, rounded up, at each one after. */
function maxHp(hitDie: number, level: number, constitution: number): number {
  return Math.max(1, hitDie + constitution) + (level - 1) * Math.max(1, hitDie / 2 + 1 + constitution);
}

function armourClass(armor: Armor | undefined, offHand: ItemDef | undefined, dexterity: number): Term[] {
  const terms = [
    { label: armor?.name ?? "Base", value: armor?.ac ?? UNARMOURED_AC },
    { label: "DEX", value: armor?.max_dex === 0 ? 0 : Math.min(dexterity, armor?.max_dex ?? Infinity) },
  ];
  if (offHand?.kind === "shield") terms.push({ label: offHand.name, value: offHand.ac });
  return terms;
}

export function characterSheet(content: RulesContent, character: Character): BareSheet {
  const species = entry(content.species, character.species);
  const clade = entry(content.clades, species.clade_id);
  const classDef = entry(content.classes, character.class);
  const { level, equipment } = character;
  const scores = scoresFrom((ability) => {
    const raised = character.scores[ability] + (clade.ability_mods[ability] ?? 0) +
      (species.ability_mods[ability] ?? 0);
    return Math.min(MAX_SCORE, raised);
  });
  const traits = [
    ...clade.traits,
    ...clade.detriments,
    ...species.traits,
    ...species.detriments,
    ...featuresUpTo(classDef, level),
  ];
  const [mainHand, offHand, body] = [equipment.main_hand, equipment.off_hand, equipment.body]
    .map((id) => id === undefined ? undefined : entry(content.items, id));
  const armor = body?.kind === "armor" ? body : undefined;
  const wearing: Training[] = armor ? [armor.proficiency] : [];
  if (offHand?.kind === "shield") wearing.push("shields");
  const proficiency = proficiencyBonus(level);
  return {
    look: { icon: species.icon, colour: species.colour },
    title: `${species.name} ${classDef.name}`,
    size: species.size,
    level,
    proficiency,
    scores,
    primary: classDef.primary_ability.reduce((best, ability) => scores[ability] > scores[best] ? ability : best),
    saves: classDef.saves,
    skills: classDef.skills,
    maxMp: classDef.level_table.findLast((row) => row.level <= level && row.mp !== undefined)?.mp ?? 0,
    maxHp: maxHp(classDef.hit_die, level, abilityModifier(scores.CON)),
    ac: armourClass(armor, offHand, abilityModifier(scores.DEX)),
    speedFeet: species.base_speed_ft,
    wearing,
    attacks: characterAttacks({
      classDef,
      size: species.size,
      scores,
      proficiency,
      wearing,
      traits,
      mainHand,
      offHand,
    }),
    traits,
  };
}
