/** How a character's ability scores add up. */
import { entry } from "../../math/table.ts";
import { type Ability, type Scores, scoresFrom } from "../abilities.ts";
import type { RulesContent } from "../content.ts";
import type { Trait } from "../effects/trait.ts";
import { type Tally, tally } from "../tally.ts";
import type { Character } from "./character.ts";

/** Birth, training and talents take a score this far. Only features and gear go beyond it. */
export const MAX_SCORE = 20;

function trainedSum(content: RulesContent, character: Character, ability: Ability): Tally {
  const species = entry(content.species, character.species);
  const terms = [{ label: "Base", value: character.scores[ability] }];
  for (const def of [entry(content.clades, species.clade_id), species, entry(content.classes, character.class)]) {
    terms.push({ label: def.name, value: def.ability_mods[ability] ?? 0 });
  }
  let raised = 0;
  for (const { raise, talent } of character.levels) {
    if (raise) { for (const one of raise) if (one === ability) raised++; }
    const def = talent === undefined ? undefined : entry(content.talents, talent);
    if (def) terms.push({ label: def.name, value: def.grants?.ability_mods?.[ability] ?? 0 });
  }
  const sum = tally(terms, [{ label: "Improvements", value: raised }]);
  return sum.total > MAX_SCORE ? tally(sum.terms, [{ label: "Limit", value: MAX_SCORE - sum.total }]) : sum;
}

export function trainedScores(content: RulesContent, character: Character): Scores {
  return scoresFrom((ability) => trainedSum(content, character, ability).total);
}

/** `traits` are those with grants, among all that the character has. */
export function scoreSum(
  content: RulesContent,
  character: Character,
  traits: readonly Trait[],
  ability: Ability,
): Tally {
  const trained = trainedSum(content, character, ability);
  const beyond = traits.filter((trait) =>
    trait.grants?.ability_mods?.[ability] && content.talents.get(trait.id) !== trait
  )
    .map(({ name, grants }) => ({ label: name, value: grants!.ability_mods![ability]! }));
  return beyond.length > 0 ? tally(trained.terms, beyond) : trained;
}
