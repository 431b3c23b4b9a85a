/** The choices that make a hero, and the one check of them. */
import { entry } from "../../math/table.ts";
import { type Scores, scoresFrom } from "../abilities.ts";
import type { RulesContent } from "../content.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Skill } from "../skills.ts";
import { plural, spoken, whyNotName } from "../words.ts";
import { type Scoring, suggestedScores, whyNotScores } from "./ability_scores.ts";
import type { Character, Colours, LevelChoices } from "./character.ts";
import { pastOf, traitGroups } from "./features.ts";
import { averageHitDie, suggestLevel, whyNotLevel, withLevel } from "./levelling.ts";

/** Whatever is left out is chosen to suit the class, except `hybrid`, `origin` and `colours`, which need not be there. */
export interface HeroChoices {
  readonly name: string;
  readonly species: string;
  /** The id of a second clade. */
  readonly hybrid?: string;
  readonly class: string;
  readonly background?: string;
  readonly origin?: string;
  readonly scoring?: Scoring;
  readonly scores?: Scores;
  readonly skills?: readonly Skill[];
  readonly colours?: Colours;
  /** What is chosen at each level, from the first. */
  readonly levels?: readonly LevelChoices[];
}

/** The parts of a hero that can be at fault, in the order that they are checked. */
export type HeroPart = "species" | "class" | "background" | "origin" | "scores" | "skills" | "levels" | "name";

export interface Fault {
  readonly part: HeroPart;
  readonly reason: string;
}

const COLOUR = /^#[\da-f]{6}$/i;

function backgroundOf(content: RulesContent, choices: HeroChoices): string | undefined {
  const all = [...content.backgrounds.values()];
  return choices.background ?? (all.find(({ suits }) => suits.includes(choices.class)) ?? all[0])?.id;
}

/** The skills that come with the hero's birth and past, and how many to pick from which others. */
export function skillsOffered(
  content: RulesContent,
  choices: HeroChoices,
): { readonly known: readonly Skill[]; readonly options: readonly Skill[]; readonly count: number } {
  const { skill_options, skills_choose } = entry(content.classes, choices.class);
  const birth = { ...choices, background: backgroundOf(content, choices), levels: [] };
  const inborn = traitGroups(content, birth).flatMap(({ traits }) =>
    traits.flatMap(({ grants }) => grants?.skills ?? [])
  );
  const known = [...pastOf(content, birth).flatMap(({ skills }) => skills), ...inborn];
  const options = skill_options.filter((skill) => !known.includes(skill));
  return { known, options, count: Math.min(skills_choose, options.length) };
}

/** The character before its first level, with nothing on. */
export function unlevelled(content: RulesContent, choices: HeroChoices): Character {
  const { species, hybrid, origin, colours, scoring = { method: "array" } } = choices;
  const scores = choices.scores ?? suggestedScores(entry(content.classes, choices.class), scoring);
  const { options, count } = skillsOffered(content, choices);
  const background = backgroundOf(content, choices);
  return {
    kind: "character",
    species,
    ...hybrid !== undefined && { hybrid },
    class: choices.class,
    ...background !== undefined && { background },
    ...origin !== undefined && { origin },
    scores: scoresFrom((ability) => scores[ability]),
    skills: [...choices.skills ?? options.slice(0, count)],
    ...colours && { colours: { disc: colours.disc, figure: colours.figure } },
    levels: [],
    equipment: {},
    grip: 2,
  };
}

/** Takes each level up to `level` as chosen, or else as suggested. `taste` is passed on to `suggestLevel`. */
export function levelled(content: RulesContent, choices: HeroChoices, level: number, taste = 0): Character {
  let character = unlevelled(content, choices);
  while (character.levels.length < level) {
    const picks = choices.levels?.[character.levels.length] ?? suggestLevel(content, character, taste);
    character = withLevel(content, character, picks, averageHitDie(content, character));
  }
  return character;
}

function unknownIds(content: RulesContent, choices: HeroChoices): Fault[] {
  const named = [
    ["species", "species", content.species, choices.species ?? ""],
    ["species", "clade", content.clades, choices.hybrid],
    ["class", "class", content.classes, choices.class ?? ""],
    ["background", "background", content.backgrounds, choices.background],
    ["origin", "origin", content.origins, choices.origin],
  ] as const;
  return named.filter(([, , table, id]) => id !== undefined && !table.has(id))
    .map(([part, noun, , id]) => ({ part, reason: `There is no ${noun} "${id}".` }));
}

function whyNotScoring({ scoring = { method: "array" }, scores }: HeroChoices): string | undefined {
  if (!["array", "point_buy", "roll"].includes(scoring?.method)) {
    return 'Scores come by "array", "point_buy" or "roll".';
  }
  if (scoring.method === "roll" && !Number.isInteger(scoring.key)) return "Rolled scores need the key of their roll.";
  return scores === undefined ? undefined : whyNotScores(scoring, Object(scores));
}

function whyNotSkills(content: RulesContent, choices: HeroChoices): string | undefined {
  const { options, count } = skillsOffered(content, choices);
  const { skills = options.slice(0, count) } = choices;
  if (!Array.isArray(skills)) return "Skills come as a list.";
  const stray = skills.find((skill, i) => !options.includes(skill) || skills.indexOf(skill) < i);
  if (stray !== undefined) return `"${spoken(String(stray))}" is not a skill left to choose.`;
  if (skills.length > count) return `Choose only ${plural(count, "skill")}.`;
  return skills.length < count ? `Choose ${plural(count - skills.length, "more skill")}.` : undefined;
}

function whyNotLevels(content: RulesContent, choices: HeroChoices, level: number): string | undefined {
  const { levels = [] } = choices;
  if (!Array.isArray(levels) || levels.length > level) {
    return `There are choices for ${plural(level, "level")} at most.`;
  }
  for (const [reached, picks] of levels.entries()) {
    const reason = whyNotLevel(content, levelled(content, choices, reached), picks);
    if (reason) return level > 1 ? `At level ${reached + 1}: ${reason}` : reason;
  }
  return undefined;
}

/** Everything that is wrong with the choices for a hero of some level. */
export function faultsIn(content: RulesContent, choices: HeroChoices, level = 1): Fault[] {
  const unknown = unknownIds(content, choices);
  if (unknown.length > 0) return unknown;
  const { species, hybrid, colours, name } = choices;
  const [scores, skills] = [whyNotScoring(choices), whyNotSkills(content, choices)];
  // Levels are checked apart from any fault in the scores and skills, so that each is put down to its own part.
  const sound = { ...choices, ...scores && { scoring: undefined, scores: undefined }, skills: undefined };
  const reasons: [HeroPart, string | false | undefined][] = [
    ["species", hybrid === entry(content.species, species).clade_id && "A hybrid's second clade is not its own."],
    ["scores", scores],
    ["skills", skills],
    ["levels", whyNotLevels(content, sound, level)],
    ["name", whyNotName(name, "Your hero")],
    ["name", colours && !(COLOUR.test(colours.disc) && COLOUR.test(colours.figure)) && 'A colour is like "#7a9b4e".'],
  ];
  return reasons.flatMap(([part, reason]) => reason ? [{ part, reason }] : []);
}

export function checkChoices(content: RulesContent, choices: HeroChoices, level = 1): Refusal | undefined {
  const [fault] = faultsIn(content, choices, level);
  return fault && refuse(fault.reason);
}
