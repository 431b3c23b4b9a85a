import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { reasonOf } from "../../../reason.ts";
import { fullNameOf, type Summary } from "../../../saves/summary.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { downloadStored } from "../download.ts";
import { SaveCard } from "./card.tsx";

interface Props {
  save: Summary;
  reason: string;
  before: Summary | undefined;
  onLoad: (save: Summary) => void;
  onClose: () => void;
}

/** Says which save would not open and why, and offers the one before it. */
export function RefusedDialog({ save, reason, before, onLoad, onClose }: Props): VNode {
  const error = useSignal<string>();
  return (
    <Dialog title="That save cannot be opened" class="save-question" onClose={onClose}>
      <p role="alert">
        <b>{fullNameOf(save)}</b>
        <br />
        <span class="bad">{reason}</span>
      </p>
      <p class="dim">Nothing has been changed or deleted. {before ? "The one before it:" : "No older save is here."}</p>
      {before && <SaveCard save={before} />}
      {error.value && <p class="bad" role="alert">{error.value}</p>}
      <div class="buttons">
        {before && <button type="button" class="primary" onClick={() => onLoad(before)}>Load the one before</button>}
        <button type="button" onClick={() => downloadStored(save).catch((fault) => error.value = reasonOf(fault))}>
          Export the unopened save
        </button>
      </div>
    </Dialog>
  );
}
