import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Content, type DeathMode, faultsIn, type HeroChoices, previewHero } from "@theriapolis/core";
import { byTouch } from "../../../input/touch.ts";
import { Icon } from "../../parts/icon.tsx";
import { CreatureSheet } from "../../parts/sheet.tsx";
import { choicesIn, type Draft } from "./draft.ts";
import { type Drafts, followedBy, inHand, revised } from "./drafts.ts";
import { PackChoice } from "./pack_choice.tsx";
import { randomDraft } from "./random_draft.ts";
import type { StepProps } from "./step.ts";
import { type Step, stepsFor } from "./steps.ts";

interface ChanceProps {
  content: Content;
  drafts: Signal<Drafts>;
  /** The last draft that Random made. */
  thrown: Signal<Draft | undefined>;
}

function Chance({ content, drafts, thrown }: ChanceProps): VNode {
  const { all, at } = drafts.value;
  const turn = (label: string, to: number) => (
    <button
      type="button"
      class={to < at && all[at] === thrown.value ? "beckoning" : ""}
      aria-disabled={!all[to]}
      onClick={() => all[to] && (drafts.value = { all, at: to })}
    >
      {label}
    </button>
  );
  function randomise(): void {
    const draft = thrown.value = randomDraft(content, inHand(drafts.value), Math.random);
    drafts.value = followedBy(drafts.value, draft);
  }
  return (
    <div class="chance">
      <button type="button" onClick={randomise}>
        <Icon name="dice-twenty-faces-twenty" /> Random
      </button>
      {all.length > 1 && <>{turn("Undo", at - 1)}{turn("Redo", at + 1)}</>}
    </div>
  );
}

interface Props {
  content: Content;
  drafts: Signal<Drafts>;
  newRollKey: () => number;
  /** Takes up the packs that are now on. */
  onPacks: () => Promise<void>;
  onBegin: (hero: HeroChoices, deathMode: DeathMode) => void;
  onBack: () => void;
}

export function CreationScreen({ content, drafts, newRollKey, onPacks, onBegin, onBack }: Props): VNode {
  const at = useSignal(0);
  const thrown = useSignal<Draft>();
  const form = useRef<HTMLFormElement>(null);
  const draft = inHand(drafts.value);
  const choices = choicesIn(content, draft);
  const props: StepProps = {
    content,
    draft,
    choices,
    hero: previewHero(content, choices),
    revise: (next) => drafts.value = revised(drafts.value, next),
    newRollKey,
  };
  const steps = stepsFor(content);
  const step = steps[at.value]!;
  const isLast = step === steps.at(-1);
  const faults = faultsIn(content, choices);
  const faultOf = ({ parts }: Step) => faults.find(({ part }) => parts.includes(part));
  // The tabs can skip a step that is at fault, so the last answers for them all.
  const faulty = (isLast ? [step, ...steps] : [step]).find(faultOf);
  const reason = faulty && `${faulty === step ? "" : `${faulty.name}: `}${faultOf(faulty)?.reason}`;
  const displaced = draft === thrown.value && drafts.value.all[drafts.value.at - 1];
  const wayBack = displaced &&
    `A random hero. Undo brings back the ${previewHero(content, choicesIn(content, displaced)).sheet.title}.`;

  useLayoutEffect(() => {
    const first = form.current?.querySelector<HTMLInputElement>("[type=text], [type=checkbox], :checked");
    // A phone's keyboard would rise over the names on offer.
    if (first?.type !== "text" || !byTouch.peek()) {
      first?.focus({ preventScroll: true });
      if (first?.type === "text") first.select();
    }
    document.querySelector(".creation [aria-current=step]")?.scrollIntoView({ block: "end", inline: "center" });
  }, [step]);

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (isLast) onBegin(choices, draft.deathMode);
    else at.value++;
  }
  return (
    <main class="creation">
      <header>
        <h1>A new hero</h1>
        <nav aria-label="Steps">
          {steps.map((one, index) => (
            <button
              type="button"
              key={one.name}
              aria-description={faultOf(one)?.reason ?? one.summary(props)}
              aria-current={one === step && "step"}
              onClick={() => at.value = index}
            >
              <b>{one.name}</b>
              <small class={faultOf(one) && "bad"} aria-hidden="true">
                {faultOf(one) ? "Unfinished" : one.summary(props)}
              </small>
            </button>
          ))}
        </nav>
      </header>
      <form id="hero" ref={form} key={step.name} aria-label={step.name} onSubmit={onSubmit}>
        <step.View {...props} />
      </form>
      <footer>
        <button type="button" data-back onClick={() => at.value > 0 ? at.value-- : onBack()}>Back</button>
        <Chance content={content} drafts={drafts} thrown={thrown} />
        <PackChoice content={content} onChange={onPacks} />
        <span id="hero-fault" class={reason ? "bad" : "notable"} role="status">{reason ?? wayBack}</span>
        <button type="submit" form="hero" class="primary" disabled={!!reason} aria-describedby="hero-fault">
          {isLast ? "Begin" : "Next"}
        </button>
      </footer>
      <aside class="panel">
        <CreatureSheet content={content} card={props.hero} />
      </aside>
    </main>
  );
}
