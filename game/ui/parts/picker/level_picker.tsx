/** All that there is to choose at a level, whether the first or a later one. */
import type { VNode } from "preact";
import type { LevelChoices } from "@theriapolis/core";
import type { LevelOffer } from "../../../../core/rules/character/levelling.ts";
import type { Wording } from "../../../../core/rules/effects/wording.ts";
import { Glosses, Rules } from "./boon_list.tsx";
import { boonOfPower, boonsOf } from "./boons.ts";
import { Improvement } from "./improvement.tsx";
import { Option, Options, Section, toggled } from "./option.tsx";
import { Subclasses } from "./subclasses.tsx";
import { RulesText } from "../rules_text.tsx";

export interface PickerProps {
  content: Wording;
  classId: string;
  offer: LevelOffer;
  picks: LevelChoices;
  onChange: (picks: LevelChoices) => void;
}

function FeatureChoice(
  { choice, content, picks, onChange }: PickerProps & { choice: LevelOffer["choices"][number] },
): VNode {
  const chosen = picks.options?.[choice.id];
  return (
    <Section title={choice.name} made={chosen ? 1 : 0} of={1}>
      <Options label={choice.name} class="narrow">
        {choice.options.map((trait) => (
          <Option
            key={trait.id}
            name={trait.name.replace(`${choice.name}: `, "")}
            chosen={trait.id === chosen}
            onPick={() => onChange({ ...picks, options: { ...picks.options, [choice.id]: trait.id } })}
          >
            <Rules boons={boonsOf(content, [trait])} title={trait.name} />
          </Option>
        ))}
      </Options>
    </Section>
  );
}

function Powers({ content, offer, picks, onChange }: PickerProps): VNode {
  const { powers = [] } = picks;
  const many = offer.learns > 1;
  return (
    <Section title="Powers to learn" made={powers.length} of={offer.learns}>
      <Options label="Powers to learn" many={many}>
        {offer.powers.map((power) => {
          const { name, icon, terms, text, glosses } = boonOfPower(content, power);
          return (
            <Option
              key={power.id}
              name={name}
              icon={icon}
              terms={terms && <RulesText>{terms}</RulesText>}
              fit={offer.level > 1 && power.level === offer.level && "New"}
              chosen={powers.includes(power.id)}
              onPick={() => onChange({ ...picks, powers: many ? toggled(powers, power.id) : [power.id] })}
            >
              <div>
                <RulesText>{text}</RulesText>
                <Glosses glosses={glosses} />
              </div>
            </Option>
          );
        })}
      </Options>
    </Section>
  );
}

export function LevelPicker(given: PickerProps): VNode {
  const { offer } = given;
  const props = { ...given, content: { ...given.content, level: offer.level } };
  return (
    <>
      {offer.choices.map((choice) => <FeatureChoice key={choice.id} choice={choice} {...props} />)}
      {offer.subclasses.length > 0 && <Subclasses {...props} />}
      {offer.improvement && <Improvement {...offer.improvement} {...props} />}
      {offer.learns > 0 && <Powers {...props} />}
    </>
  );
}
