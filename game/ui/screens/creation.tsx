import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { checkChoices, type Content, type DeathMode, type HeroChoices, previewHero } from "@theriapolis/core";
import { entry } from "../../../core/math/table.ts";
import { capitalised } from "../../../core/rules/words.ts";
import { entriesOf } from "../parts/choice_list.tsx";
import { CreatureSheet } from "../parts/sheet.tsx";
import { AbilityStep, CladeStep, ClassStep, NameStep, SpeciesStep } from "./creation_steps.tsx";

const STEPS = ["Clade", "Species", "Class", "Abilities", "Name"] as const;
const STEP_VIEWS = [CladeStep, SpeciesStep, ClassStep, AbilityStep, NameStep];

const DEATH_MODE_TEXT: Readonly<Record<DeathMode, string>> = {
  standard: "The fallen roll death saves. A dead companion stays dead, and a dead hero ends the run.",
  forgiving: "The fallen are only knocked out. A lost fight costs fangs and XP, and you wake in the last town.",
};

function DeathModes({ chosen }: { chosen: Signal<DeathMode> }): VNode {
  return (
    <div class="modes" role="radiogroup" aria-label="Death">
      {entriesOf(DEATH_MODE_TEXT).map(([mode, text]) => (
        <label class="card" key={mode}>
          <input
            type="radio"
            name="death"
            aria-label={capitalised(mode)}
            checked={mode === chosen.value}
            onChange={() => chosen.value = mode}
          />
          <h3>{capitalised(mode)}</h3>
          <p class="lore">{text}</p>
        </label>
      ))}
    </div>
  );
}

function anyOf<T>(options: Iterable<T>): T {
  const all = [...options];
  return all[Math.floor(Math.random() * all.length)]!;
}

interface Props {
  content: Content;
  initial: HeroChoices;
  onBegin: (hero: HeroChoices, deathMode: DeathMode) => void;
  onBack: () => void;
}

export function CreationScreen({ content, initial, onBegin, onBack }: Props): VNode {
  const hero = useSignal(initial);
  const step = useSignal(0);
  const deathMode = useSignal<DeathMode>("standard");
  const refusal = checkChoices(content, hero.value);
  const Step = STEP_VIEWS[step.value]!;
  const last = step.value === STEPS.length - 1;
  function randomise(): void {
    const species = anyOf(content.species.values());
    hero.value = {
      species: species.id,
      class: anyOf(content.classes.keys()),
      name: anyOf(entry(content.clades, species.clade_id).names),
    };
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!last) step.value++;
    else if (!refusal) onBegin(hero.value, deathMode.value);
  }
  return (
    <main class="creation">
      <nav aria-label="Steps">
        <h1>A new hero</h1>
        {STEPS.map((name, index) => (
          <button
            type="button"
            key={name}
            aria-current={index === step.value && "step"}
            onClick={() => step.value = index}
          >
            {name}
          </button>
        ))}
      </nav>
      <form id="hero" onSubmit={onSubmit}>
        <Step content={content} hero={hero.value} change={(choices) => hero.value = { ...hero.value, ...choices }} />
        {last && <DeathModes chosen={deathMode} />}
      </form>
      <aside class="panel">
        <CreatureSheet content={content} card={previewHero(content, hero.value)} />
      </aside>
      <footer class="buttons">
        <button type="button" onClick={() => step.value > 0 ? step.value-- : onBack()}>Back</button>
        <button type="button" onClick={randomise}>Random</button>
        <span class="bad" role="status">{last && refusal?.refused}</span>
        <button type="submit" form="hero" class="primary" disabled={last && refusal !== undefined}>
          {last ? "Begin" : "Next"}
        </button>
      </footer>
    </main>
  );
}
