/** The stored saves by playthrough, and the way in for a file. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reasonOf } from "../../../reason.ts";
import { checkSaveSize } from "../../../saves/header.ts";
import { saves } from "../../../saves/store.ts";
import { runsOf, saveBefore, summarise, type Summary } from "../../../saves/summary.ts";
import type { Saver } from "../../../session/saver.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { DropZone, ImportButton } from "../../parts/file_inlet.tsx";
import { useArrows } from "./arrows.ts";
import { RefusedDialog } from "./refused.tsx";
import { RunSection } from "./stored.tsx";
import { useSaves } from "./use_saves.ts";

/** Older playthroughs are folded to their headings. */
const OPEN_RUNS = 2;
/** A recording is exported under the same name as a save, but for one letter. */
const NOT_A_SAVE = "A .trpr file is a recording. Look for the save, which ends in .trps.";

/** What the dialog was opened for: a file to import, or a save that Continue could not open. */
export type Errand = { readonly file: File } | { readonly refused: Summary; readonly fault: unknown };

interface Props {
  errand?: Errand;
  /** That of the game being played, if one is. */
  saver?: Saver;
  onLoad: (bytes: Uint8Array) => Promise<void>;
  onClose: () => void;
}

export function LoadDialog({ errand, saver, onLoad, onClose }: Props): VNode {
  const shelf = useSaves(saver);
  const list = useRef<HTMLDivElement>(null);
  async function refuse(save: Summary, fault: unknown): Promise<void> {
    const before = saveBefore(summarise(await saves.list()), save);
    shelf.ask(
      <RefusedDialog save={save} reason={reasonOf(fault)} before={before} onLoad={load} onClose={() => shelf.ask()} />,
    );
  }
  function load(save: Summary): void {
    shelf.run(() => saves.read(save.slot).then((bytes) => onLoad(bytes)).catch((fault) => refuse(save, fault)));
  }
  function importFile(file: File): void {
    shelf.run(async () => {
      try {
        checkSaveSize(file.size);
        await onLoad(new Uint8Array(await file.arrayBuffer()));
      } catch (cause) {
        const reason = /\.trpr$/i.test(file.name) ? NOT_A_SAVE : reasonOf(cause);
        throw new Error(`“${file.name}” cannot be imported. ${reason}`, { cause });
      }
    });
  }
  useArrows();
  useLayoutEffect(() => {
    if (errand && "file" in errand) importFile(errand.file);
    else if (errand) shelf.run(() => refuse(errand.refused, errand.fault));
  }, []);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), [shelf.stored === undefined]);
  return (
    <DropZone onFile={importFile}>
      <Dialog title="Load" class="saves" onClose={onClose}>
        <div class="save-list" ref={list}>
          {shelf.stored?.length === 0 && <p class="dim">Nothing is saved in this browser yet.</p>}
          {runsOf(shelf.stored ?? []).map((run, place) => (
            <RunSection key={run.newest.run} shelf={shelf} run={run} startsOpen={place < OPEN_RUNS} onChoose={load} />
          ))}
        </div>
        {shelf.error && <p class="bad" role="alert">{shelf.error}</p>}
        <footer>
          <ImportButton onFile={importFile}>Import a .trps file</ImportButton>
          <small>or drop one here</small>
        </footer>
        {shelf.question}
      </Dialog>
    </DropZone>
  );
}
