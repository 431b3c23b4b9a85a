/** The numbered slots to save in. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MANUAL_SLOTS, type Slot, slotName } from "../../../saves/slots.ts";
import { automaticName } from "../../../saves/summary.ts";
import type { Session } from "../../../session/session.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { download } from "../download.ts";
import { useArrows } from "./arrows.ts";
import { givenName, LossQuestion, NameField } from "./questions.tsx";
import { StoredSave } from "./stored.tsx";
import { useSaves } from "./use_saves.ts";

const SLOTS = Array.from({ length: MANUAL_SLOTS }, (_, index): Slot => `slot ${index + 1}`);

interface Props {
  session: Session;
  onSave: (slot: Slot, name: string | undefined) => Promise<void>;
  onClose: () => void;
}

function EmptySlot({ slot, onChoose }: { slot: Slot; onChoose: () => void }): VNode {
  return (
    <div class="save-card vacant">
      <button type="button" class="slot" onClick={onChoose}>
        <span class="thumbnail" aria-hidden="true">+</span>
        <span class="particulars">
          <span class="kind">{slotName(slot)}</span>
          <span class="dim">Empty</span>
        </span>
      </button>
    </div>
  );
}

export function SaveDialog({ session, onSave, onClose }: Props): VNode {
  const shelf = useSaves(session.saver);
  const name = useSignal("");
  const list = useRef<HTMLUListElement>(null);
  const { whereabouts, clock } = session.latest.value;
  const heldIn = (slot: Slot) => shelf.stored?.find((save) => save.slot === slot);
  function choose(slot: Slot): void {
    const [held, job] = [heldIn(slot), () => onSave(slot, givenName(name.value))];
    if (!held) return void shelf.run(job);
    const question = `Save over ${slotName(slot)}?`;
    shelf.ask(<LossQuestion shelf={shelf} question={question} verb="Overwrite" lost={[held]} job={job} />);
  }
  const firstFree = () => list.current?.querySelector<HTMLElement>(".vacant button");
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (firstFree()) firstFree()?.click();
    else list.current?.querySelector("button")?.focus();
  }
  useArrows();
  useLayoutEffect(() => (firstFree() ?? list.current?.querySelector("button"))?.focus(), [shelf.stored === undefined]);
  return (
    <Dialog title="Save" class="saves" onClose={onClose}>
      <header>
        <form onSubmit={onSubmit}>
          <NameField
            text={name.value}
            automatic={automaticName({ place: whereabouts.name, clock })}
            onInput={(text) => name.value = text}
          />
        </form>
        <button type="button" onClick={() => shelf.run(() => session.saver.file().then(download))}>
          Export this game
        </button>
      </header>
      <ul class="save-list save-cards" ref={list}>
        {shelf.stored && SLOTS.map((slot) => {
          const save = heldIn(slot);
          return (
            <li key={slot}>
              {save
                ? <StoredSave shelf={shelf} save={save} onChoose={() => choose(slot)} />
                : <EmptySlot slot={slot} onChoose={() => choose(slot)} />}
            </li>
          );
        })}
      </ul>
      {shelf.error && <p class="bad" role="alert">{shelf.error}</p>}
      {shelf.question}
    </Dialog>
  );
}
