import type { VNode } from "preact";
import type { Saver } from "../../session/saver.ts";
import { Dialog } from "../parts/dialog.tsx";
import { download } from "./download.ts";

/** Asks before leaving a game whose latest play could not be saved. */
export function UnsavedDialog({ saver, onAnswer }: { saver: Saver; onAnswer: (leave: boolean) => void }): VNode {
  return (
    <Dialog title="This game is not saved" onClose={() => onAnswer(false)}>
      <p class="bad">{saver.trouble.value}</p>
      <p>If you leave, the play since the last save is lost, unless you export it to a file first.</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={async () => download(await saver.file())}>Export</button>
        <button type="button" onClick={() => onAnswer(true)}>Leave anyway</button>
        <button type="button" onClick={() => onAnswer(false)}>Stay</button>
      </div>
    </Dialog>
  );
}
