import type { VNode } from "preact";
import type { Content } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import type { PastDef } from "../../../../core/rules/character/definitions.ts";
import type { Look } from "../../../../core/rules/content.ts";
import { SKILL_ABILITIES } from "../../../../core/rules/skills.ts";
import { capitalised, spoken } from "../../../../core/rules/words.ts";
import { ABILITY_LOOKS } from "../../parts/picker/ability_looks.ts";
import { BoonList, Rules } from "../../parts/picker/boon_list.tsx";
import { boonsOf } from "../../parts/picker/boons.ts";
import { Option, Options, Section } from "../../parts/picker/option.tsx";
import { Facts, Glimpses, Kit, Page, Prompt } from "./page.tsx";
import type { StepProps } from "./step.ts";

function lookOf({ icon, skills: [skill] }: PastDef): Look {
  return { icon, colour: ABILITY_LOOKS[skill ? SKILL_ABILITIES[skill] : "CON"].colour };
}

function Schooling({ content, past }: { content: Content; past: PastDef }): VNode {
  return (
    <Facts
      facts={{
        Skills: past.skills.map((skill) => capitalised(spoken(skill))),
        Tools: past.tools.map((tool) => entry(content.items, tool).name),
        Suits: past.suits.map((id) => entry(content.classes, id).name),
      }}
    />
  );
}

export function BackgroundStep({ content, draft, choices, revise }: StepProps): VNode {
  const past = entry(content.backgrounds, choices.background!);
  return (
    <div class="browse">
      <Options label="Background" class="roster">
        {[...content.backgrounds.values()].map((one) => (
          <Option
            key={one.id}
            name={one.name}
            look={lookOf(one)}
            fit={one.suits.includes(draft.class) && "Suits you"}
            chosen={one === past}
            onPick={() => revise({ ...draft, background: one.id })}
          />
        ))}
      </Options>
      <Page subject={past} look={lookOf(past)}>
        <Schooling content={content} past={past} />
        <Section title="What it taught you">
          <BoonList boons={boonsOf(content, [past.feature])} grand />
        </Section>
        {past.kit.length > 0 && (
          <Section title="What you kept">
            <Glimpses
              things={past.kit.map(({ item, count }) => {
                const { name, icon, description } = entry(content.items, item);
                return { name: count > 1 ? `${name} ×${count}` : name, icon, description };
              })}
            />
          </Section>
        )}
      </Page>
    </div>
  );
}

export function OriginStep({ content, draft, revise }: StepProps): VNode {
  return (
    <div class="spread showcase">
      <Prompt question="What brings you here?">Your origin adds to what your background gives.</Prompt>
      <Options label="Origin" class="gallery origins">
        {[...content.origins.values()].map((past) => (
          <Option
            key={past.id}
            name={past.name}
            look={lookOf(past)}
            fit={past.suits.includes(draft.class) && "Suits you"}
            chosen={past.id === draft.origin}
            onPick={() => revise({ ...draft, origin: past.id })}
          >
            <p class="dim">{past.description}</p>
            <Schooling content={content} past={past} />
            <Rules boons={boonsOf(content, [past.feature])} />
            <Kit content={content} kit={past.kit} />
          </Option>
        ))}
      </Options>
    </div>
  );
}
