import type { VNode } from "preact";
import type { DeathMode } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import type { Look } from "../../../../core/rules/content.ts";
import { capitalised, MAX_NAME_LENGTH } from "../../../../core/rules/words.ts";
import { CREAM } from "../../../render/palette.ts";
import { entriesOf } from "../../parts/choice_list.tsx";
import { Portrait } from "../../parts/icon.tsx";
import { Option, Options, Section } from "../../parts/picker/option.tsx";
import { speciesOf } from "./draft.ts";
import type { StepProps } from "./step.ts";
import { DISC_COLOURS, FIGURE_COLOURS } from "./token_colours.ts";

const NAMES_SHOWN = 8;

const DEATH_MODE_TEXT: Readonly<Record<DeathMode, string>> = {
  standard: "The fallen roll death saves. A dead companion stays dead, and a dead hero ends the run.",
  forgiving:
    "The fallen are only knocked out, and lose their XP towards the next level. The beaten wake in town, poorer.",
};

const DEATH_MODE_LOOKS: Readonly<Record<DeathMode, Look>> = {
  standard: { icon: "tombstone", colour: "#6b2a24" },
  forgiving: { icon: "knocked-out-stars", colour: "#2f5a4a" },
};

interface SwatchesProps {
  label: string;
  colours: Readonly<Record<string, string>>;
  chosen: string;
  onPick: (colour: string) => void;
}

function Swatches({ label, colours, chosen, onPick }: SwatchesProps): VNode {
  const entries = Object.entries(colours);
  const [chosenName] = entries.find(([, colour]) => colour === chosen) ?? [];
  return (
    <Section title={label} note={chosenName}>
      <div class="swatches" role="radiogroup" aria-label={label}>
        {entries.map(([name, colour]) => (
          <label key={name} title={name} style={{ background: colour }}>
            <input
              type="radio"
              name={label}
              aria-label={name}
              checked={name === chosenName}
              onChange={() => onPick(colour)}
            />
          </label>
        ))}
      </div>
    </Section>
  );
}

export function NameStep({ content, draft, choices, hero, revise }: StepProps): VNode {
  const clade = entry(content.clades, draft.clade);
  const natural = speciesOf(content, draft).colour;
  const { look, title } = hero.sheet;
  return (
    <div class="spread identity">
      <div class="naming">
        <figure class="likeness panel" style={{ "--tint": look.colour }}>
          <Portrait look={look} />
          <figcaption>
            <h2>{hero.name}</h2>
            <p class="dim">{title}</p>
          </figcaption>
        </figure>
        <div class="spread">
          <Section title="What do they call you?">
            <input
              type="text"
              aria-label="Name"
              autocomplete="off"
              spellcheck={false}
              value={choices.name}
              maxLength={2 * MAX_NAME_LENGTH}
              onInput={({ currentTarget }) => revise({ ...draft, name: currentTarget.value })}
            />
            <div class="chips" role="group" aria-label={`Names among the ${clade.name}`}>
              {clade.names.slice(0, NAMES_SHOWN).map((name) => (
                <button
                  type="button"
                  key={name}
                  onClick={() => revise({ ...draft, name })}
                >
                  {name}
                </button>
              ))}
            </div>
          </Section>
          <Swatches
            label="Disc"
            colours={{ Natural: natural, ...DISC_COLOURS }}
            chosen={look.colour}
            onPick={(disc) =>
              revise({ ...draft, colours: { ...draft.colours, disc: disc === natural ? undefined : disc } })}
          />
          <Swatches
            label="Figure"
            colours={FIGURE_COLOURS}
            chosen={look.figure ?? CREAM}
            onPick={(figure) => revise({ ...draft, colours: { ...draft.colours, figure } })}
          />
        </div>
      </div>
      <Section title="Death">
        <Options label="Death">
          {entriesOf(DEATH_MODE_TEXT).map(([deathMode, text]) => (
            <Option
              key={deathMode}
              name={capitalised(deathMode)}
              look={DEATH_MODE_LOOKS[deathMode]}
              terms={text}
              chosen={deathMode === draft.deathMode}
              onPick={() => revise({ ...draft, deathMode })}
            />
          ))}
        </Options>
      </Section>
    </div>
  );
}
