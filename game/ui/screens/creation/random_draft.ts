import type { Content } from "@theriapolis/core";
import { skillsOffered, unlevelled } from "../../../../core/rules/character/choices.ts";
import { isGoodFit } from "../../../../core/rules/character/fit.ts";
import { nextLevel } from "../../../../core/rules/character/levelling.ts";
import { choicesIn, type Draft, firstDraft, peopledClades, speciesIn, withPicks, withSkills } from "./draft.ts";
import { DISC_COLOURS, FIGURE_COLOURS } from "./token_colours.ts";

const HYBRID_CHANCE = 0.125;

/** A whole hero, of a class that suits the species if any does. `random` gives a number from 0 up to 1. */
export function randomDraft(content: Content, { rollKey, deathMode }: Draft, random: () => number): Draft {
  function some<T>(options: Iterable<T>, count: number): T[] {
    const left = [...options];
    return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
  }
  const any = <T>(options: Iterable<T>): T | undefined => some(options, 1)[0];
  const [clade, second] = some(peopledClades(content), 2);
  const species = any(speciesIn(content, clade!.id))!.id;
  const classes = [...content.classes.keys()];
  const draft: Draft = {
    ...firstDraft(content, rollKey),
    clade: clade!.id,
    speciesByClade: { [clade!.id]: species },
    hybrid: random() < HYBRID_CHANCE ? second?.id : undefined,
    class: any(classes.filter((id) => isGoodFit(content, species, id))) ?? any(classes)!,
    background: any(content.backgrounds.keys()),
    origin: any(content.origins.keys()),
    name: any(clade!.names),
    colours: { disc: any(Object.values(DISC_COLOURS)), figure: any(Object.values(FIGURE_COLOURS)) },
    deathMode,
  };
  const choices = choicesIn(content, draft);
  const skills = skillsOffered(content, choices);
  const offer = nextLevel(content, unlevelled(content, choices));
  return withPicks(withSkills(draft, some(skills.options, skills.count)), {
    powers: some(offer.powers, offer.learns).map(({ id }) => id),
    options: Object.fromEntries(offer.choices.map(({ id, options }) => [id, any(options)!.id])),
  });
}
