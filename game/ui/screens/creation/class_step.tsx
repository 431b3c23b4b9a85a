import type { VNode } from "preact";
import { entry } from "../../../../core/math/table.ts";
import { unlevelled } from "../../../../core/rules/character/choices.ts";
import { startingItems } from "../../../../core/rules/character/creation.ts";
import type { ClassDef } from "../../../../core/rules/character/definitions.ts";
import { isGoodFit } from "../../../../core/rules/character/fit.ts";
import { nextLevel, subclassesOf } from "../../../../core/rules/character/levelling.ts";
import { SUBCLASS_LEVEL } from "../../../../core/rules/character/levels.ts";
import type { Look } from "../../../../core/rules/content.ts";
import { wordingFor } from "../../../../core/rules/effects/wording.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { describeMods, TRAINING_NAMES } from "../../../../core/rules/effects/grants.ts";
import { ABILITY_LOOKS } from "../../parts/picker/ability_looks.ts";
import { BoonList } from "../../parts/picker/boon_list.tsx";
import { boonsOf } from "../../parts/picker/boons.ts";
import { LevelPicker } from "../../parts/picker/level_picker.tsx";
import { Option, Options, Section } from "../../parts/picker/option.tsx";
import { withPicks } from "./draft.ts";
import { Facts, Glimpses, Kit, Page } from "./page.tsx";
import type { StepProps } from "./step.ts";

function lookOf({ icon, primary_ability }: ClassDef): Look {
  return { icon, colour: ABILITY_LOOKS[primary_ability[0]!].colour };
}

export function ClassStep({ content, draft, choices, hero, revise }: StepProps): VNode {
  const def = entry(content.classes, draft.class);
  const novice = unlevelled(content, choices);
  const offer = nextLevel(content, novice);
  const wording = wordingFor(content, { ...sheetOf(content, novice), level: offer.level });
  const subclasses = subclassesOf(content, def);
  return (
    <div class="browse">
      <Options label="Class" class="roster">
        {[...content.classes.values()].map((one) => (
          <Option
            key={one.id}
            name={one.name}
            look={lookOf(one)}
            terms={`d${one.hit_die} · ${one.primary_ability.join(", ")}`}
            fit={isGoodFit(content, choices.species, one.id) && "Suits you"}
            chosen={one === def}
            onPick={() => revise({ ...draft, class: one.id })}
          />
        ))}
      </Options>
      <Page subject={def} look={lookOf(def)}>
        <Facts
          facts={{
            "Hit die": [`d${def.hit_die}`],
            Abilities: describeMods(def.ability_mods),
            Saves: def.saves,
            ...def.attacks_with_primary && { "Weapons use": def.primary_ability },
            "Trained in": [...def.weapon_proficiencies, ...def.armor_proficiencies].map((id) => TRAINING_NAMES[id]),
          }}
        />
        <LevelPicker
          content={wording}
          classId={def.id}
          offer={offer}
          picks={choices.levels[0]!}
          onChange={(picks) => revise(withPicks(draft, picks))}
        />
        <Section title="From the first day">
          <BoonList boons={boonsOf(wording, offer.features)} />
          <Kit content={content} kit={startingItems(content, hero.character!)} />
        </Section>
        {subclasses.length > 0 && (
          <Section title="Subclasses" note={`Chosen at level ${SUBCLASS_LEVEL}`}>
            <Glimpses things={subclasses.map((one) => ({ ...one, colour: lookOf(def).colour }))} />
          </Section>
        )}
      </Page>
    </div>
  );
}
