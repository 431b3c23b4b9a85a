import { sum } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { Ability } from "../abilities.ts";
import type { RulesContent } from "../content.ts";

/** Whether a species is born to a class: it raises the ability that the class needs most, and by two in all with its others and CON. */
export function isGoodFit(content: RulesContent, speciesId: string, classId: string): boolean {
  const species = entry(content.species, speciesId);
  const lineages = [species, entry(content.clades, species.clade_id)];
  const gain = (ability: Ability) => sum(lineages.map(({ ability_mods }) => ability_mods[ability] ?? 0));
  const gains = [...new Set([...entry(content.classes, classId).primary_ability, "CON" as const])].map(gain);
  return gains[0]! > 0 && sum(gains) >= 2;
}
