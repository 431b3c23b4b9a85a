/** What a character's next level brings, what there is to choose, and taking it. */
import { entry } from "../../math/table.ts";
import { ABILITIES, type Ability, ABILITY_NAMES, type Scores } from "../abilities.ts";
import type { RulesContent } from "../content.ts";
import type { Trait } from "../effects/trait.ts";
import type { PowerDef } from "../powers/power.ts";
import { plural } from "../words.ts";
import { rankedAbilities } from "./ability_scores.ts";
import { type Character, type LevelChoices, subclassOf } from "./character.ts";
import type { ClassDef, SubclassDef, TalentDef } from "./definitions.ts";
import { featuresAt, isChoice, optionsOf, traitGroups } from "./features.ts";
import { IMPROVEMENT_LEVELS, SUBCLASS_LEVEL } from "./levels.ts";
import { MAX_SCORE, trainedScores } from "./score_sums.ts";

export const POINTS_PER_IMPROVEMENT = 2;

export interface LevelOffer {
  readonly level: number;
  readonly hitDie: number;
  /** What comes without being chosen. */
  readonly features: readonly Trait[];
  readonly choices: readonly { readonly id: string; readonly name: string; readonly options: readonly Trait[] }[];
  /** One of them is taken, if there are any. */
  readonly subclasses: readonly SubclassDef[];
  /** At a level with an improvement: the scores that it would raise, and the talents that can be had instead. */
  readonly improvement?: { readonly scores: Scores; readonly talents: readonly TalentDef[] };
  readonly learns: number;
  /** The highest in level first. */
  readonly powers: readonly PowerDef[];
}

function talentsOpen(content: RulesContent, { levels }: Character, scores: Scores): TalentDef[] {
  return [...content.talents.values()].filter(({ id, level, min_scores }) =>
    level <= levels.length + 1 && !levels.some(({ talent }) => talent === id) &&
    ABILITIES.every((ability) => scores[ability] >= (min_scores[ability] ?? 0))
  );
}

function powersOpen(content: RulesContent, character: Character): PowerDef[] {
  const known = traitGroups(content, character).flatMap(({ traits }) => traits.flatMap(({ powers }) => powers));
  return [...content.powers.values()]
    .filter(({ id, classes, level }) =>
      classes.includes(character.class) && level <= character.levels.length + 1 && !known.includes(id)
    ).sort((a, b) => b.level - a.level);
}

export function subclassesOf(content: RulesContent, { id }: ClassDef): SubclassDef[] {
  return [...content.subclasses.values()].filter(({ class_id }) => class_id === id);
}

export function nextLevel(content: RulesContent, character: Character): LevelOffer {
  const level = character.levels.length + 1;
  const classDef = entry(content.classes, character.class);
  const subclass = subclassOf(character);
  const gained = [classDef, ...subclass ? [entry(content.subclasses, subclass)] : []]
    .flatMap((def) => featuresAt(def, level));
  const learns = classDef.level_table.find((row) => row.level === level)?.learns ?? 0;
  const powers = learns > 0 ? powersOpen(content, character) : [];
  const scores = IMPROVEMENT_LEVELS.includes(level) && trainedScores(content, character);
  return {
    level,
    hitDie: classDef.hit_die,
    features: gained.filter((feature): feature is Trait => !isChoice(feature)),
    choices: gained.filter(isChoice).map((choice) => ({ ...choice, options: optionsOf(classDef, choice) })),
    subclasses: level >= SUBCLASS_LEVEL && !subclass ? subclassesOf(content, classDef) : [],
    ...scores && { improvement: { scores, talents: talentsOpen(content, character, scores) } },
    learns: Math.min(learns, powers.length),
    powers,
  };
}

function whyNotImprovement({ improvement }: LevelOffer, { raise = [], talent }: LevelChoices): string | undefined {
  if (!Array.isArray(raise) || !raise.every((ability) => ABILITIES.includes(ability))) {
    return `"raise" is a list of abilities: ${ABILITIES.join(", ")}.`;
  }
  if (!improvement) return raise.length > 0 || talent !== undefined ? "This level brings no improvement." : undefined;
  if (talent !== undefined) {
    if (raise.length > 0) return "A talent is taken instead of raising abilities.";
    return improvement.talents.some(({ id }) => id === talent) ? undefined : `The talent "${talent}" is not on offer.`;
  }
  if (raise.length !== POINTS_PER_IMPROVEMENT) {
    return `Raise abilities by ${POINTS_PER_IMPROVEMENT} points, or take a talent.`;
  }
  const over = ABILITIES.find((ability) =>
    raise.includes(ability) && improvement.scores[ability] + raise.filter((one) => one === ability).length > MAX_SCORE
  );
  return over && `${ABILITY_NAMES[over]} cannot be raised past ${MAX_SCORE}.`;
}

function whyNotPowers({ learns, powers: open }: LevelOffer, { powers = [] }: LevelChoices): string | undefined {
  if (!Array.isArray(powers)) return "Powers come as a list.";
  const stray = powers.findIndex((id, i) => !open.some((power) => power.id === id) || powers.indexOf(id) < i);
  if (stray >= 0) return `The power "${powers[stray]}" is not on offer.`;
  if (powers.length > learns) return `Learn only ${plural(learns, "power")}.`;
  return powers.length < learns ? `Choose ${plural(learns - powers.length, "more power")}.` : undefined;
}

/** Why a character cannot take its next level with some choices. */
export function whyNotLevel(content: RulesContent, character: Character, picks: LevelChoices): string | undefined {
  if (typeof picks !== "object" || picks === null) return "A level's choices are an object.";
  const offer = nextLevel(content, character);
  const { subclass, options } = picks;
  const unmade = offer.choices.find((choice) => !choice.options.some(({ id }) => id === options?.[choice.id]));
  if (unmade) return `Choose your ${unmade.name}.`;
  if (subclass === undefined ? offer.subclasses.length > 0 : !offer.subclasses.some(({ id }) => id === subclass)) {
    return subclass === undefined ? "Choose a subclass." : `The subclass "${subclass}" is not on offer.`;
  }
  return whyNotImprovement(offer, picks) ?? whyNotPowers(offer, picks);
}

/** The ability that the class needs most goes up first. Then come the talents that suit it, and then the rest. */
function suggestImprovement(content: RulesContent, character: Character, { improvement }: LevelOffer): LevelChoices {
  if (!improvement) return {};
  const { scores, talents } = improvement;
  const classDef = entry(content.classes, character.class);
  const ranked = rankedAbilities(classDef);
  const raise = ranked.flatMap((ability): Ability[] => Array(Math.max(0, MAX_SCORE - scores[ability])).fill(ability))
    .slice(0, POINTS_PER_IMPROVEMENT);
  const talent = classDef.talents.find((id) => talents.some((open) => open.id === id)) ??
    talents.find(({ suits }) => suits.includes(classDef.id))?.id;
  return talent && raise[0] !== ranked[0] ? { talent } : { raise };
}

/** Sound choices for the next level. `taste` is any whole number from 0, and picks among subclasses. */
export function suggestLevel(content: RulesContent, character: Character, taste = 0): LevelChoices {
  const offer = nextLevel(content, character);
  return {
    subclass: offer.subclasses[taste % offer.subclasses.length]?.id,
    ...suggestImprovement(content, character, offer),
    powers: offer.powers.slice(0, offer.learns).map(({ id }) => id),
    options: Object.fromEntries(offer.choices.map(({ id, options }) => [id, options[0]!.id])),
  };
}

/** The whole die at the first level, and its average, rounded up, at each one after. */
export function averageHitDie(content: RulesContent, character: Character): number {
  const { hit_die } = entry(content.classes, character.class);
  return character.levels.length === 0 ? hit_die : hit_die / 2 + 1;
}

/** The character a level higher. It keeps only the parts of the choices that were made and asked for. */
export function withLevel(content: RulesContent, character: Character, picks: LevelChoices, hitDie: number): Character {
  const { subclass, raise, talent, powers, options } = picks;
  const made = featuresAt(entry(content.classes, character.class), character.levels.length + 1).filter(isChoice)
    .flatMap(({ id }) => options?.[id] === undefined ? [] : [[id, options[id]] as const]);
  const taken = {
    hitDie,
    ...subclass !== undefined && { subclass },
    ...raise?.length && { raise: [...raise] },
    ...talent !== undefined && { talent },
    ...powers?.length && { powers: [...powers] },
    ...made.length > 0 && { options: Object.fromEntries(made) },
  };
  return { ...character, levels: [...character.levels, taken] };
}
