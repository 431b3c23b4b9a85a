import type { VNode } from "preact";
import { signed } from "../../../../core/math/dice.ts";
import { entry } from "../../../../core/math/table.ts";
import { ABILITY_NAMES } from "../../../../core/rules/abilities.ts";
import { skillsOffered } from "../../../../core/rules/character/choices.ts";
import { pastOf } from "../../../../core/rules/character/features.ts";
import { type Skill, SKILL_ABILITIES, SKILLS } from "../../../../core/rules/skills.ts";
import { capitalised, spoken } from "../../../../core/rules/words.ts";
import { Portrait } from "../../parts/icon.tsx";
import { ABILITY_LOOKS } from "../../parts/picker/ability_looks.ts";
import { Option, Options, Section, toggled } from "../../parts/picker/option.tsx";
import { withSkills } from "./draft.ts";
import { Prompt } from "./page.tsx";
import type { StepProps } from "./step.ts";

export function SkillsStep({ content, draft, choices, hero, revise }: StepProps): VNode {
  const { options, count } = skillsOffered(content, choices);
  const { skills: rolls } = hero.rolls();
  const nameOf = (skill: Skill) => capitalised(spoken(skill));
  const bonusOf = (skill: Skill) => signed(rolls.find((roll) => roll.skill === skill)!.test.bonus.total);
  const teacherOf = (skill: Skill) =>
    pastOf(content, choices).find(({ skills }) => skills.includes(skill))?.name ??
      hero.sheet.traits.find(({ grants }) => grants?.skills?.includes(skill))?.name;
  const others = SKILLS.filter((skill) => !options.includes(skill));
  return (
    <div class="spread panel training">
      <Prompt question="What are you good at?">
        Training in a skill adds {signed(hero.sheet.proficiency)} to its checks, and more as you gain levels.
      </Prompt>
      <Section title={`${entry(content.classes, draft.class).name} training`} made={choices.skills.length} of={count}>
        <Options label="Skills" class="crafts" many>
          {options.map((skill) => (
            <Option
              key={skill}
              name={nameOf(skill)}
              look={ABILITY_LOOKS[SKILL_ABILITIES[skill]]}
              terms={teacherOf(skill) ? `Already from ${teacherOf(skill)}` : ABILITY_NAMES[SKILL_ABILITIES[skill]]}
              chosen={choices.skills.includes(skill)}
              onPick={() => revise(withSkills(draft, toggled(choices.skills, skill)))}
            >
              {bonusOf(skill)}
            </Option>
          ))}
        </Options>
      </Section>
      {Object.entries({ "Known already": others.filter(teacherOf), Untrained: others.filter((one) => !teacherOf(one)) })
        .map(([title, skills]) =>
          skills.length > 0 && (
            <Section key={title} title={title}>
              <ul class="knowledge">
                {skills.map((skill) => (
                  <li key={skill} data-trained={teacherOf(skill) !== undefined}>
                    <Portrait look={ABILITY_LOOKS[SKILL_ABILITIES[skill]]} />
                    <span>
                      {nameOf(skill)}
                      <small>{teacherOf(skill)}</small>
                    </span>
                    <b>{bonusOf(skill)}</b>
                  </li>
                ))}
              </ul>
            </Section>
          )
        )}
    </div>
  );
}
