/** What is asked of a class in any shipped pack. */
import { assert, assertEquals } from "@std/assert";
import { checkChoices, type Content, type HeroChoices, previewHero } from "../../core/mod.ts";
import { type Character, subclassOf } from "../../core/rules/character/character.ts";
import { levelled } from "../../core/rules/character/choices.ts";
import { nextLevel } from "../../core/rules/character/levelling.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";

export function heroOf(classId: string, speciesId = "wolf"): HeroChoices {
  return { name: "Grev", species: speciesId, class: classId };
}

/** The ids of those that are the same as an earlier one in all but their words, looks and price. */
export function copiesAmong(entries: readonly { id: string }[]): string[] {
  const show = new Set(["id", "name", "description", "icon", "cost_fang", "classes", "level", "school", "suits"]);
  const rules = entries.map((one) => JSON.stringify(one, (key, value) => show.has(key) ? undefined : value));
  return entries.filter((_, i) => rules.indexOf(rules[i]!) < i).map(({ id }) => id);
}

export function assertStartsReady(content: Content, choices: HeroChoices): void {
  const { hp, sheet, burden, belongings } = previewHero(content, choices);
  const unsuited = belongings.filter(({ which, fits, trained }) => !fits || typeof which === "string" && !trained);
  assertEquals(
    [hp, sheet.attacks[0]?.id, burden, unsuited],
    [sheet.maxHp, "main_hand", undefined, []],
    `${choices.species} ${choices.class}`,
  );
}

export function assertLevelsToTheTop(content: Content, choices: HeroChoices, taste: number): void {
  const grown = { ...choices, levels: levelled(content, choices, MAX_LEVEL, taste).levels };
  assertEquals(checkChoices(content, grown, MAX_LEVEL), undefined);
  const { sheet, hp, character } = previewHero(content, grown, MAX_LEVEL);
  assert(sheet.level === MAX_LEVEL && hp > 5 * previewHero(content, choices).hp && subclassOf(character!));
}

/** With either of its two subclasses. */
export function assertNoDullLevel(content: Content, classId: string): void {
  assertEquals([...content.subclasses.values()].filter(({ class_id }) => class_id === classId).length, 2);
  for (const taste of [0, 1]) {
    const { levels, ...rest }: Character = levelled(content, heroOf(classId), MAX_LEVEL, taste);
    const offers = levels.map((_, reached) => nextLevel(content, { ...rest, levels: levels.slice(0, reached) }));
    const barren = offers.filter(({ features, choices, subclasses, improvement, learns }) =>
      features.length + choices.length + subclasses.length + learns === 0 && !improvement
    );
    const forced = offers.filter(({ learns, powers }) => learns > 0 && powers.length <= learns);
    assertEquals([...barren, ...forced].map(({ level }) => `${classId} ${level}`), []);
  }
}
