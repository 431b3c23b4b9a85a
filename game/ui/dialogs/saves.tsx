/** The lists of saves to load and of slots to save in. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { formatDuration } from "../../../core/world/clock.ts";
import { checkSaveSize, parsePlayTime, type SaveHeader } from "../../saves/header.ts";
import { type Listing, MANUAL_SLOTS, type Slot, slotName } from "../../saves/slots.ts";
import { deleteSave, listSaves, readSave } from "../../saves/store.ts";
import { Confirm, Dialog } from "../parts/dialog.tsx";
import { dayAndTime } from "../words.ts";
import { download } from "./download.ts";

function Summary({ slot, header }: { slot: Slot; header?: SaveHeader }): VNode {
  if (!header) {
    return (
      <>
        <b>{slotName(slot)}</b>
        <span class="dim">Empty</span>
      </>
    );
  }
  const saved = new Date(header.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <b>{slotName(slot)}</b>
      <span>
        {header.playerName} · {dayAndTime(header.inGameSeconds)} · {header.place}
        {header.inFight && " · in a fight"}
        <small>{header.playerTitle} · {formatDuration(parsePlayTime(header.realPlayTime))} played · {saved}</small>
      </span>
    </>
  );
}

type Job = () => Promise<unknown>;

/** The saves in storage, and a way to run a job on them that shows its failure and lists them again. */
function useSaves(): {
  saves?: readonly Listing[];
  error?: string;
  run: (job: Job) => Promise<void>;
  /** Runs the job only if the player agrees to `confirmation`. */
  ask: (question: string, verb: string, job: Job) => void;
  confirmation?: VNode;
} {
  const saves = useSignal<readonly Listing[]>();
  const error = useSignal<string>();
  const confirmation = useSignal<VNode>();
  async function run(job: Job): Promise<void> {
    try {
      error.value = undefined;
      await job();
      saves.value = await listSaves();
    } catch (fault) {
      error.value = fault instanceof Error ? fault.message : String(fault);
    }
  }
  function ask(question: string, verb: string, job: Job): void {
    function answer(yes: boolean): void {
      confirmation.value = undefined;
      if (yes) run(job);
    }
    confirmation.value = <Confirm question={question} verb={verb} onAnswer={answer} />;
  }
  useEffect(() => void run(() => Promise.resolve()), []);
  return { saves: saves.value, error: error.value, run, ask, confirmation: confirmation.value };
}

export function LoadDialog(
  { onLoad, onClose }: { onLoad: (bytes: Uint8Array) => Promise<void>; onClose: () => void },
): VNode {
  const { saves, error, run, ask, confirmation } = useSaves();
  function importFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    run(async () => {
      checkSaveSize(file.size);
      await onLoad(new Uint8Array(await file.arrayBuffer()));
    });
  }
  return (
    <Dialog title="Load" class="saves" onClose={onClose}>
      {error && <p class="bad" role="alert">{error}</p>}
      {saves?.length === 0 && <p class="dim">Nothing is saved in this browser yet.</p>}
      <ul>
        {saves?.map(({ slot, header }) => (
          <li key={slot}>
            <button type="button" class="slot" onClick={() => run(async () => onLoad(await readSave(slot)))}>
              <Summary slot={slot} header={header} />
            </button>
            <button type="button" onClick={() => run(async () => download({ header, bytes: await readSave(slot) }))}>
              Export
            </button>
            <button type="button" onClick={() => ask("Delete this save for good?", "Delete", () => deleteSave(slot))}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      <label class="button">
        Import a .trps file
        <input type="file" accept=".trps" onChange={({ currentTarget }) => importFile(currentTarget)} />
      </label>
      {confirmation}
    </Dialog>
  );
}

export function SaveDialog({ onSave, onClose }: { onSave: (slot: Slot) => Promise<void>; onClose: () => void }): VNode {
  const { saves, error, run, ask, confirmation } = useSaves();
  const slots = Array.from({ length: saves ? MANUAL_SLOTS : 0 }, (_, index): Slot => `slot ${index + 1}`);
  return (
    <Dialog title="Save" class="saves" onClose={onClose}>
      {error && <p class="bad" role="alert">{error}</p>}
      <ul>
        {slots.map((slot) => {
          const header = saves?.find((save) => save.slot === slot)?.header;
          return (
            <li key={slot}>
              <button
                type="button"
                class="slot"
                onClick={() =>
                  header
                    ? ask(`Save over ${slotName(slot)}?`, "Overwrite", () => onSave(slot))
                    : run(() => onSave(slot))}
              >
                <Summary slot={slot} header={header} />
              </button>
            </li>
          );
        })}
      </ul>
      {confirmation}
    </Dialog>
  );
}
