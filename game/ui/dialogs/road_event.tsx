import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ChoiceView } from "@theriapolis/core";
import { narrate } from "../../../core/play/narrate/narrate.ts";
import type { LogLine } from "../../../core/play/state.ts";
import { listed } from "../../../core/rules/words.ts";
import { loggedSince } from "../../session/logged_since.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { NumberedChoices, type Option } from "../parts/numbered_choices.tsx";
import { percent } from "../../words.ts";
import { LogText } from "../parts/log_line.tsx";
import { useMeanings } from "../parts/rules_text.tsx";
import { useFirstFocus } from "../parts/use_first_focus.ts";

interface Answer {
  readonly label: string;
  /** What the log gained by it. */
  readonly lines: readonly LogLine[];
}

/** Rolls for initiative are no part of the story. */
function beforeFight(lines: readonly LogLine[]): readonly LogLine[] {
  const opening = narrate({ type: "fight_began" }, { nameOf: String, inParty: () => false });
  const index = lines.findIndex(({ text }) => text === opening?.text);
  return index < 0 ? lines : lines.slice(0, index);
}

function Terms({ choice: { costs, risks, odds, needs, refused } }: { choice: ChoiceView }): VNode {
  return (
    <>
      {refused ? <small>{refused}</small> : needs && <small class="good">Open to {needs}</small>}
      {costs.length > 0 && <small class="cost">Cost: {listed(costs)}</small>}
      {odds && !refused && (
        <small>
          {odds.by}'s {odds.skill}, DC {odds.dc}
          {risks.length > 0 && <span class="bad">{` · If it fails: ${listed(risks)}`}</span>}
        </small>
      )}
    </>
  );
}

function optionOf(choice: ChoiceView, meaningsIn: (text: string) => string[]): Option {
  const { label, refused, odds, costs, risks } = choice;
  const meanings = meaningsIn([...odds ? [odds.skill] : [], ...costs, ...risks].join(", "));
  return {
    label,
    isRefused: refused !== undefined,
    hint: [...odds?.reasons ?? [], ...meanings].join("\n") || undefined,
    terms: <Terms choice={choice} />,
    figure: odds && !refused ? percent(odds.chance) : undefined,
  };
}

function Result({ answer, onward, onDone }: { answer: Answer; onward: string; onDone: () => void }): VNode {
  const button = useFirstFocus<HTMLButtonElement>();
  return (
    <>
      <section class="result" aria-label="What came of it" role="status">
        <h3>{answer.label}</h3>
        {answer.lines.map((line, index) => (
          <p key={index} class={line.tone}>
            <LogText line={line} />
          </p>
        ))}
      </section>
      <button ref={button} type="button" class="primary" onClick={onDone}>{onward}</button>
    </>
  );
}

export function RoadEventDialog({ session }: { session: Session }): VNode | null {
  // The game forgets an event as it is answered, and the dialog still has to show it.
  const event = useRef(session.latest.peek().roads.event).current;
  const answer = useSignal<Answer>();
  const meaningsIn = useMeanings();
  if (!event) return null;
  const { fight, unfinished, whereabouts } = session.latest.value;
  function choose(choice: number): void {
    const { label, refused } = event!.choices[choice]!;
    const before = session.latest.peek().logged;
    if (refused || !session.send({ type: "answer_event", choice })) return;
    answer.value = { label, lines: beforeFight(loggedSince(session.latest.peek(), before)) };
  }
  const close = () => session.open(undefined);
  function goOn(): void {
    close();
    if (unfinished && !fight) session.pilot.travel(unfinished);
  }
  return (
    <Dialog title={event.title} class="road-event" onClose={close}>
      <div class="scene" tabIndex={-1} autofocus>
        <span class="emblem">
          <Icon name={event.icon} />
        </span>
        <p>
          <small>{whereabouts.name} · {whereabouts.spot}</small>
          {event.text}
        </p>
      </div>
      {answer.value
        ? <Result answer={answer.value} onward={fight ? "To the fight" : "Travel on"} onDone={goOn} />
        : <NumberedChoices options={event.choices.map((choice) => optionOf(choice, meaningsIn))} onChoose={choose} />}
    </Dialog>
  );
}
