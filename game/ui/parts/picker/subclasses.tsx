import type { VNode } from "preact";
import { entry } from "../../../../core/math/table.ts";
import { featuresAt, isChoice } from "../../../../core/rules/character/features.ts";
import type { Trait } from "../../../../core/rules/effects/trait.ts";
import { ABILITY_LOOKS } from "./ability_looks.ts";
import { Rules } from "./boon_list.tsx";
import { boonsOf } from "./boons.ts";
import type { PickerProps } from "./level_picker.tsx";
import { Option, Options, Section } from "./option.tsx";

/** Each feature is told as it will be at the level that brings it. */
export function Subclasses({ content, classId, offer, picks, onChange }: PickerProps): VNode {
  const { colour } = ABILITY_LOOKS[entry(content.classes, classId).primary_ability[0]!];
  return (
    <Section title="Subclass" made={picks.subclass ? 1 : 0} of={1}>
      <Options label="Subclass" class="gallery">
        {offer.subclasses.map((def) => (
          <Option
            key={def.id}
            name={def.name}
            look={{ icon: def.icon, colour }}
            chosen={def.id === picks.subclass}
            onPick={() => onChange({ ...picks, subclass: def.id })}
          >
            <p class="dim">{def.description}</p>
            {def.level_table.map(({ level }) => {
              const traits = featuresAt(def, level).filter((feature): feature is Trait => !isChoice(feature));
              return (
                <div key={level} class="milestone" data-reached={level <= offer.level}>
                  <span role="img" aria-label={`Level ${level}`}>{level}</span>
                  <Rules boons={boonsOf({ ...content, level }, traits)} />
                </div>
              );
            })}
          </Option>
        ))}
      </Options>
    </Section>
  );
}
