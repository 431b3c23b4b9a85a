/** What is asked over a list of saves. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { slotName } from "../../../saves/slots.ts";
import { saves } from "../../../saves/store.ts";
import { automaticName, type Summary } from "../../../saves/summary.ts";
import { Confirm, Dialog } from "../../parts/dialog.tsx";
import { SaveCard } from "./card.tsx";
import type { Shelf } from "./use_saves.ts";

const LONGEST_NAME = 60;

/** A blank name is none. */
export function givenName(text: string): string | undefined {
  return text.trim() || undefined;
}

export function NameField(
  { text, automatic, onInput }: { text: string; automatic: string; onInput: (text: string) => void },
): VNode {
  return (
    <label class="save-name">
      Name
      <input
        type="text"
        maxLength={LONGEST_NAME}
        placeholder={automatic}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

export function RenameQuestion({ shelf, save }: { shelf: Shelf; save: Summary }): VNode {
  const text = useSignal(save.name ?? "");
  function onSubmit(event: Event): void {
    event.preventDefault();
    shelf.run(() => saves.rename(save.slot, givenName(text.value)));
  }
  return (
    <Dialog title={`Rename ${slotName(save.slot)}`} class="save-question" onClose={() => shelf.ask()}>
      <form onSubmit={onSubmit}>
        <NameField text={text.value} automatic={automaticName(save)} onInput={(typed) => text.value = typed} />
        <small>Left blank, it is named after its place and hour.</small>
        <div class="buttons">
          <button type="button" onClick={() => shelf.ask()}>Cancel</button>
          <button type="submit" class="primary">Rename</button>
        </div>
      </form>
    </Dialog>
  );
}

interface LossProps {
  shelf: Shelf;
  question: string;
  verb: string;
  /** The saves that would go. */
  lost: readonly Summary[];
  job: () => Promise<unknown>;
}

/** Shows what a job would destroy, and runs it only if the player agrees. */
export function LossQuestion({ shelf, question, verb, lost, job }: LossProps): VNode {
  const kept = shelf.stored?.filter((save) => lost.every(({ slot }) => slot !== save.slot));
  const endsRun = !kept?.some(({ run }) => run === lost[0]?.run);
  const isPlaying = lost[0]?.run === shelf.playing;
  const isOne = lost.length === 1;
  return (
    <Confirm
      question={question}
      verb={verb}
      refusal={isOne ? "Keep it" : "Keep them"}
      onAnswer={(yes) => yes ? shelf.run(job) : shelf.ask()}
    >
      <ul class="lost-saves">
        {lost.map((save) => (
          <li key={save.slot}>
            <SaveCard save={save} />
          </li>
        ))}
      </ul>
      {shelf.playing && lost[0]?.run && !isPlaying && (
        <p class="bad">This is from another playthrough, not the one you are playing.</p>
      )}
      {endsRun && <p class="bad">This browser holds no other save of this playthrough.</p>}
      {endsRun && isPlaying && verb === "Delete" && (
        <p>You are playing it now, so it will be saved again. To be rid of it, delete it from the title.</p>
      )}
    </Confirm>
  );
}
