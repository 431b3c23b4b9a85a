/** Characters who have come by a feature as a player would: by a choice that the rules offer. */
import type { Character, LevelChoices } from "../../../core/rules/character/character.ts";
import { type HeroChoices, unlevelled } from "../../../core/rules/character/choices.ts";
import { createHero } from "../../../core/rules/character/creation.ts";
import { traitGroups } from "../../../core/rules/character/features.ts";
import { averageHitDie, nextLevel, suggestLevel, withLevel } from "../../../core/rules/character/levelling.ts";
import { MAX_LEVEL } from "../../../core/rules/character/levels.ts";
import type { RulesContent } from "../../../core/rules/content.ts";
import type { Trait } from "../../../core/rules/effects/trait.ts";
import type { Equipment } from "../../../core/rules/items/equipment.ts";
import { SURFACE } from "../../../core/world/place.ts";
import { PLAIN } from "./props.ts";

export interface Bearer {
  readonly character: Character;
  /** What it keeps on, whatever else a scene has it wear. */
  readonly keeps?: Equipment;
}

/** Each is made only when those before it have shown nothing. */
export type Bearers = () => Iterable<Bearer>;

export interface Wish {
  /** Any class is tried, unless these name one. */
  readonly choices?: Partial<HeroChoices>;
  /** Each of these is taken as soon as it is on offer. */
  readonly subclass?: string;
  readonly option?: string;
  readonly talent?: string;
  readonly power?: string;
  /** The character gains levels until it has such a trait. */
  readonly until?: (trait: Trait) => boolean;
}

function picksFor(content: RulesContent, character: Character, wish: Wish, taste: number): LevelChoices {
  const { subclass, option, talent, power } = wish;
  const offer = nextLevel(content, character);
  const usual = suggestLevel(content, character, taste);
  const isAmong = (offered: readonly { id: string }[], wished?: string) => offered.some(({ id }) => id === wished);
  const choice = offer.choices.find(({ options }) => isAmong(options, option));
  return {
    ...usual,
    ...isAmong(offer.subclasses, subclass) && { subclass },
    ...choice && option && { options: { ...usual.options, [choice.id]: option } },
    ...isAmong(offer.improvement?.talents ?? [], talent) && { talent, raise: [] },
    ...power && isAmong(offer.powers, power) &&
      { powers: [...new Set([power, ...usual.powers ?? []])].slice(0, offer.learns) },
  };
}

/** The levels that it takes to get what is wished for, if any will. */
function climb(
  content: RulesContent,
  choices: HeroChoices,
  wish: Wish,
  taste: number,
): readonly LevelChoices[] | undefined {
  let character = unlevelled(content, choices);
  while (character.levels.length < MAX_LEVEL) {
    character = withLevel(
      content,
      character,
      picksFor(content, character, wish, taste),
      averageHitDie(content, character),
    );
    const { until } = wish;
    if (!until || traitGroups(content, character).some(({ traits }) => traits.some(until))) return character.levels;
  }
  return undefined;
}

/**
 * First at the level where the wish is granted. Then as a veteran of another subclass, for whatever works only with a
 * later gain, or is hidden by the first subclass.
 */
export function bearersOf(content: RulesContent, wish: Wish): Bearers {
  const classes = wish.choices?.class ? [wish.choices.class] : [...content.classes.keys()];
  const made = new Map<string, Bearer | undefined>();

  function make(id: string, veteran: boolean): Bearer | undefined {
    const choices = { name: "Hero", species: PLAIN, background: PLAIN, class: id, ...wish.choices };
    const taste = veteran ? 1 : 0;
    const levels = climb(content, choices, wish, taste);
    if (!levels) return undefined;
    const at = { x: 0, y: 0, level: SURFACE, span: 1 };
    const { build } = createHero(
      content,
      "hero",
      { ...choices, levels },
      at,
      veteran ? MAX_LEVEL : levels.length,
      taste,
    );
    return build.kind === "character" ? { character: build } : undefined;
  }

  return function* () {
    for (const veteran of [false, true]) {
      for (const id of classes) {
        const key = `${id}/${veteran}`;
        if (!made.has(key)) made.set(key, make(id, veteran));
        const bearer = made.get(key);
        if (bearer) yield bearer;
      }
    }
  };
}
