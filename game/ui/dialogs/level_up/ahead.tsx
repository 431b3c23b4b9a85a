import type { VNode } from "preact";
import type { Content } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import { type Character, subclassOf } from "../../../../core/rules/character/character.ts";
import { featuresAt } from "../../../../core/rules/character/features.ts";
import { IMPROVEMENT_LEVELS, MAX_LEVEL, SUBCLASS_LEVEL } from "../../../../core/rules/character/levels.ts";
import { plural } from "../../../../core/rules/words.ts";
import { Section } from "../../parts/picker/option.tsx";

const LEVELS_SHOWN = 3;

function namesAt(content: Content, character: Character, level: number): string[] {
  const classDef = entry(content.classes, character.class);
  const subclass = subclassOf(character);
  const learns = classDef.level_table.find((row) => row.level === level)?.learns;
  return [
    ...featuresAt(classDef, level).map(({ name }) => name),
    ...subclass ? featuresAt(entry(content.subclasses, subclass), level).map(({ name }) => name) : [],
    ...level === SUBCLASS_LEVEL ? ["A subclass"] : [],
    ...IMPROVEMENT_LEVELS.includes(level) ? ["An improvement"] : [],
    ...learns ? [`${plural(learns, "power")} to learn`] : [],
  ];
}

/** What the next few levels hold. */
export function Ahead({ content, character }: { content: Content; character: Character }): VNode | null {
  const rows = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1).slice(character.levels.length)
    .map((level) => ({ level, names: namesAt(content, character, level) }))
    .filter(({ names }) => names.length > 0).slice(0, LEVELS_SHOWN);
  if (rows.length === 0) return null;
  return (
    <Section title="The road ahead">
      <ol class="road">
        {rows.map(({ level, names }) => (
          <li key={level}>
            <b>Level {level}</b>
            {names.map((name) => <p key={name}>{name}</p>)}
          </li>
        ))}
      </ol>
    </Section>
  );
}
