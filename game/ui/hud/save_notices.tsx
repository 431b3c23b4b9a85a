/** What the player is told about saving. */
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { takeReminder } from "../../saves/reminder.ts";
import type { Saver } from "../../session/saver.ts";
import type { Session } from "../../session/session.ts";
import { download } from "../dialogs/download.ts";
import { StorageNotice } from "./storage_notice.tsx";

const SAVED_MS = 1600;

const OTHER_TAB = {
  "gave way": ["This game was open in another tab.", "It goes on here. Any more play there is saved as a copy."],
  "took over": [
    "Another tab has taken up this game.",
    "Play here is saved as a copy, so neither overwrites the other.",
  ],
} as const;

function ExportButton({ saver, onDone }: { saver: Saver; onDone?: () => void }): VNode {
  function exportGame(): void {
    // The worker may be what has failed.
    download(saver.fileNow());
    onDone?.();
  }
  return <button type="button" onClick={exportGame}>Export this game</button>;
}

function ExportReminder({ session: { saver, view } }: { session: Session }): VNode | null {
  const isDue = useSignal(false);
  const isBusy = useComputed(() => view.value.fight !== undefined || view.value.over).value;
  useSignalEffect(() => {
    if (saver.saved.value && takeReminder(saver.claim.peek().run, saver.playSeconds)) isDue.value = true;
  });
  if (!isDue.value || isBusy) return null;
  const putAway = () => isDue.value = false;
  return (
    <p class="panel lasting">
      <span>
        You have played a long while.
        <small>Browsers can clear their storage. An exported file is yours to keep.</small>
      </span>
      <ExportButton saver={saver} onDone={putAway} />
      <button type="button" onClick={putAway}>Not now</button>
    </p>
  );
}

export function SaveNotices({ session }: { session: Session }): VNode {
  const { saver } = session;
  const otherTab = saver.otherTab.value && OTHER_TAB[saver.otherTab.value];
  return (
    <>
      {saver.trouble.value && (
        <p class="panel bad lasting">
          <span>
            {saver.trouble.value}
            <small>Your earlier saves are as they were. Export this game to keep the play since.</small>
          </span>
          <ExportButton saver={saver} />
        </p>
      )}
      <StorageNotice>
        <ExportButton saver={saver} />
      </StorageNotice>
      {otherTab && (
        <p class="panel lasting">
          <span>
            {otherTab[0]}
            <small>{otherTab[1]}</small>
          </span>
          <button type="button" onClick={() => saver.otherTab.value = undefined}>Understood</button>
        </p>
      )}
      <ExportReminder session={session} />
    </>
  );
}

/** Shows for a moment after the disk has completed a write. */
export function SavedMark({ saver }: { saver: Saver }): VNode | null {
  const isShown = useSignal(false);
  useSignalEffect(() => {
    if (!saver.saved.value) return;
    isShown.value = true;
    const timer = setTimeout(() => isShown.value = false, SAVED_MS);
    return () => clearTimeout(timer);
  });
  return isShown.value && !saver.trouble.value ? <p class="saved-mark">Saved</p> : null;
}
