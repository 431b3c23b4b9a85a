import type { VNode } from "preact";
import type { Content } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import type { CladeDef, SpeciesDef } from "../../../../core/rules/character/definitions.ts";
import { inheritance } from "../../../../core/rules/character/features.ts";
import { isGoodFit } from "../../../../core/rules/character/fit.ts";
import type { Look } from "../../../../core/rules/content.ts";
import { describeMods } from "../../../../core/rules/effects/grants.ts";
import type { Trait } from "../../../../core/rules/effects/trait.ts";
import { FEET_PER_TILE, SIZE_RULES } from "../../../../core/rules/size.ts";
import { capitalised, spoken } from "../../../../core/rules/words.ts";
import { BoonList, Rules } from "../../parts/picker/boon_list.tsx";
import { boonsOf } from "../../parts/picker/boons.ts";
import { Option, Options, Section } from "../../parts/picker/option.tsx";
import { peopledClades, speciesIn, withSpecies } from "./draft.ts";
import { Facts, Glimpses, Page, Prompt } from "./page.tsx";
import type { StepProps } from "./step.ts";

function lookOf(content: Content, { id, icon }: CladeDef): Look {
  return { icon, colour: speciesIn(content, id)[0]!.colour };
}

export function CladeStep({ content, draft, revise }: StepProps): VNode {
  const clade = entry(content.clades, draft.clade);
  return (
    <div class="browse">
      <Options label="Clade" class="roster">
        {peopledClades(content).map((one) => (
          <Option
            key={one.id}
            name={one.name}
            look={lookOf(content, one)}
            terms={describeMods(one.ability_mods).join(" · ")}
            chosen={one === clade}
            onPick={() => revise({ ...draft, clade: one.id })}
          />
        ))}
      </Options>
      <Page subject={clade} look={lookOf(content, clade)}>
        <Facts
          facts={{
            Abilities: describeMods(clade.ability_mods),
            Speaks: clade.languages.map((language) => capitalised(spoken(language))),
          }}
        />
        <Section title="Born with">
          <BoonList boons={[...boonsOf(content, clade.traits), ...boonsOf(content, clade.detriments, "bane")]} />
        </Section>
        <Section title="Its folk">
          <Glimpses things={speciesIn(content, clade.id)} />
        </Section>
      </Page>
    </div>
  );
}

function Inheritance({ content, clade }: { content: Content; clade: string }): VNode {
  const isBane = (trait: Trait) => entry(content.clades, clade).detriments.includes(trait);
  const boons = inheritance(content, clade).flatMap((one) => boonsOf(content, [one], isBane(one) ? "bane" : "trait"));
  return <Rules boons={boons} />;
}

function SecondClade({ content, draft, choices, revise }: StepProps): VNode {
  return (
    <Section title="Second clade" note="Optional">
      <Options label="Second clade" class="pills">
        <Option name="None" chosen={!choices.hybrid} onPick={() => revise({ ...draft, hybrid: undefined })} />
        {peopledClades(content).filter(({ id }) => id !== draft.clade).map((clade) => (
          <Option
            key={clade.id}
            name={clade.name}
            look={lookOf(content, clade)}
            chosen={clade.id === choices.hybrid}
            onPick={() => revise({ ...draft, hybrid: clade.id })}
          />
        ))}
      </Options>
      <div class="inheritance" aria-live="polite">
        {choices.hybrid
          ? <Inheritance content={content} clade={choices.hybrid} />
          : <p class="dim">A hybrid has one gift of a second clade, and all of that clade's drawbacks.</p>}
      </div>
    </Section>
  );
}

/** Lines break between its terms, and never inside one. */
function termsOf({ ability_mods, size, base_speed_ft }: SpeciesDef): string {
  const { name, span } = SIZE_RULES[size];
  const body = span > 1 ? `${name} (${span}×${span})` : name;
  return [...describeMods(ability_mods), body, `speed ${base_speed_ft / FEET_PER_TILE}`]
    .map((term) => term.replaceAll(" ", "\u00a0")).join(" · ");
}

export function SpeciesStep(props: StepProps): VNode {
  const { content, draft, choices, revise } = props;
  return (
    <div class="spread showcase">
      <Prompt question={`Which of the ${entry(content.clades, draft.clade).name}?`}>
        Your species adds to what your clade gives.
      </Prompt>
      <Options label="Species" class="gallery">
        {speciesIn(content, draft.clade).map((species) => {
          const suited = [...content.classes.values()].filter(({ id }) => isGoodFit(content, species.id, id));
          return (
            <Option
              key={species.id}
              name={species.name}
              look={species}
              terms={termsOf(species)}
              fit={suited.some(({ id }) => id === draft.class) && `Suits ${entry(content.classes, draft.class).name}`}
              chosen={species.id === choices.species}
              onPick={() => revise(withSpecies(draft, species.id))}
            >
              <p class="dim">{species.description}</p>
              <Rules boons={[...boonsOf(content, species.traits), ...boonsOf(content, species.detriments, "bane")]} />
              {suited.length > 0 && <small>Born to: {suited.map(({ name }) => name).join(", ")}</small>}
            </Option>
          );
        })}
      </Options>
      <SecondClade {...props} />
    </div>
  );
}
