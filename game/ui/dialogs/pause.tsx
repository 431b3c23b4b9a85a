import type { VNode } from "preact";
import { capitalised } from "../../../core/rules/words.ts";
import { spellSeed } from "../../seeds.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { DropZone, ImportButton } from "../parts/file_inlet.tsx";
import { download } from "./download.ts";
import { exportRecording } from "./export_recording.ts";
import { ShareSeed } from "./share_seed.tsx";

interface Props {
  session: Session;
  onImport: (file: File) => void;
  onQuit: () => void;
}

export function PauseDialog({ session, onImport, onQuit }: Props): VNode {
  return (
    <DropZone onFile={onImport}>
      <Dialog title="Paused" onClose={() => session.open(undefined)}>
        <div class="menu">
          <button type="button" class="primary" onClick={() => session.open(undefined)}>Resume</button>
          <button type="button" onClick={() => session.open("save")}>Save</button>
          <button type="button" onClick={() => session.open("load")}>Load</button>
          <div class="transfer">
            <button type="button" onClick={async () => download(await session.saver.file())}>Export</button>
            <ImportButton onFile={onImport}>Import</ImportButton>
          </div>
          <button type="button" onClick={() => exportRecording(session)}>Export recording</button>
          <button type="button" onClick={() => session.open("settings")}>Settings</button>
          <button type="button" onClick={() => session.open("help")}>Controls</button>
          <button type="button" onClick={onQuit}>Title</button>
        </div>
        <p class="dim seed">
          {capitalised(session.view.value.deathMode)} death · seed <bdi>{spellSeed(session.game.world.seed)}</bdi>
        </p>
        <ShareSeed game={session.game} />
      </Dialog>
    </DropZone>
  );
}
