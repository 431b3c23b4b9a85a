/** The steps of making a hero. */
import type { ComponentChildren, VNode } from "preact";
import type { Content, HeroChoices } from "@theriapolis/core";
import { signed } from "../../../core/math/dice.ts";
import { entry } from "../../../core/math/table.ts";
import { ABILITIES, type Ability, ABILITY_NAMES, type Scores, scoresFrom } from "../../../core/rules/abilities.ts";
import { featuresAt } from "../../../core/rules/character/features.ts";
import { STANDARD_ARRAY, suggestedScores } from "../../../core/rules/character/ability_scores.ts";
import type { Lineage } from "../../../core/rules/character/definitions.ts";
import { MAX_NAME_LENGTH } from "../../../core/rules/words.ts";
import type { Look } from "../../../core/rules/content.ts";
import type { Trait } from "../../../core/rules/effects/trait.ts";
import { FEET_PER_TILE, SIZE_RULES } from "../../../core/rules/size.ts";
import { Portrait } from "../parts/icon.tsx";
import { Traits } from "../parts/sheet.tsx";

const PLAIN_DISC = "#4a3a2a";

interface StepProps {
  content: Content;
  hero: HeroChoices;
  change: (choices: Partial<HeroChoices>) => void;
}

function cladeOf(content: Content, species: string): string {
  return entry(content.species, species).clade_id;
}

function modsOf({ ability_mods }: Lineage): string {
  return ABILITIES.flatMap((ability) => ability_mods[ability] ? `${ability} ${signed(ability_mods[ability])}` : [])
    .join(" · ");
}

function Card(
  props: { name: string; look: Look; facts: string; chosen: boolean; onPick: () => void; children: ComponentChildren },
): VNode {
  return (
    <label class="card">
      <input type="radio" name="choice" aria-label={props.name} checked={props.chosen} onChange={props.onPick} />
      <Portrait look={props.look} />
      <h3>{props.name}</h3>
      <p class="facts">{props.facts}</p>
      {props.children}
    </label>
  );
}

function LineageText({ content, lineage }: { content: Content; lineage: Lineage }): VNode {
  return (
    <>
      <p class="lore">{lineage.description}</p>
      <Traits content={content} traits={[...lineage.traits, ...lineage.detriments]} />
    </>
  );
}

export function CladeStep({ content, hero, change }: StepProps): VNode {
  const all = [...content.species.values()];
  return (
    <div class="cards" role="radiogroup" aria-label="Clade">
      {[...content.clades.values()].map((clade) => {
        const species = all.find(({ clade_id }) => clade_id === clade.id);
        return species && (
          <Card
            key={clade.id}
            name={clade.name}
            look={{ icon: clade.icon, colour: species.colour }}
            facts={modsOf(clade)}
            chosen={clade.id === cladeOf(content, hero.species)}
            onPick={() => change({ species: species.id })}
          >
            <LineageText content={content} lineage={clade} />
          </Card>
        );
      })}
    </div>
  );
}

export function SpeciesStep({ content, hero, change }: StepProps): VNode {
  const kin = [...content.species.values()].filter(({ clade_id }) => clade_id === cladeOf(content, hero.species));
  return (
    <div class="cards" role="radiogroup" aria-label="Species">
      {kin.map((species) => (
        <Card
          key={species.id}
          name={species.name}
          look={species}
          facts={`${modsOf(species)} · ${SIZE_RULES[species.size].name} · ${
            species.base_speed_ft / FEET_PER_TILE
          } tiles`}
          chosen={species.id === hero.species}
          onPick={() => change({ species: species.id })}
        >
          <LineageText content={content} lineage={species} />
        </Card>
      ))}
    </div>
  );
}

/** The sheet beside the cards says what each does. */
function namesIn(content: Content, { name, powers }: Trait): string[] {
  return powers.length > 0 ? powers.map((id) => entry(content.powers, id).name) : [name];
}

export function ClassStep({ content, hero, change }: StepProps): VNode {
  return (
    <div class="cards" role="radiogroup" aria-label="Class">
      {[...content.classes.values()].map((def) => (
        <Card
          key={def.id}
          name={def.name}
          look={{ icon: def.icon, colour: PLAIN_DISC }}
          facts={`d${def.hit_die} health · ${def.primary_ability.join(", ")}`}
          chosen={def.id === hero.class}
          onPick={() => change({ class: def.id })}
        >
          <p class="lore">{def.description}</p>
          <p class="notable">
            {featuresAt(def, 1).flatMap((feature) => "options" in feature ? [feature.name] : namesIn(content, feature))
              .join(" · ")}
          </p>
        </Card>
      ))}
    </div>
  );
}

const ABILITY_USES: Readonly<Record<Ability, string>> = {
  STR: "Blows with heavy weapons, teeth and claws",
  DEX: "Armour class, initiative, bows and fine blades",
  CON: "Health",
  INT: "Devices, and keeping a clear head",
  WIS: "Noticing, scent craft and first aid",
  CHA: "Voice, authority and parley",
};

export function AbilityStep({ content, hero, change }: StepProps): VNode {
  const scores = hero.scores ?? suggestedScores(entry(content.classes, hero.class), { method: "array" });
  const swapped = (picked: Ability, score: number): Scores =>
    scoresFrom((ability) => ability === picked ? score : scores[ability] === score ? scores[picked] : scores[ability]);
  return (
    <div class="assign">
      <p class="dim">Give each ability one of the six scores. Your clade and species add theirs on top.</p>
      {ABILITIES.map((ability) => (
        <div key={ability} role="group" aria-label={ABILITY_NAMES[ability]}>
          <span>
            <b>{ABILITY_NAMES[ability]}</b>
            <small>{ABILITY_USES[ability]}</small>
          </span>
          {STANDARD_ARRAY.map((score) => (
            <button
              type="button"
              key={score}
              aria-pressed={scores[ability] === score}
              onClick={() => change({ scores: swapped(ability, score) })}
            >
              {score}
            </button>
          ))}
        </div>
      ))}
      <button type="button" onClick={() => change({ scores: undefined })}>Suit them to my class</button>
    </div>
  );
}

export function NameStep({ content, hero, change }: StepProps): VNode {
  const clade = entry(content.clades, cladeOf(content, hero.species));
  return (
    <div class="naming">
      <label>
        What do they call you?
        <input
          type="text"
          value={hero.name}
          maxLength={2 * MAX_NAME_LENGTH}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
      </label>
      <p class="dim">Names among the {clade.name}:</p>
      <div class="buttons">
        {clade.names.map((name) => <button type="button" key={name} onClick={() => change({ name })}>{name}</button>)}
      </div>
    </div>
  );
}
