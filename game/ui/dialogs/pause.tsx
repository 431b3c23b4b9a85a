import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { download } from "./download.ts";

export function PauseDialog({ session, onQuit }: { session: Session; onQuit: () => void }): VNode {
  return (
    <Dialog title="Paused" onClose={() => session.open(undefined)}>
      <div class="menu">
        <button type="button" class="primary" onClick={() => session.open(undefined)}>Resume</button>
        <button type="button" onClick={() => session.open("save")}>Save</button>
        <button type="button" onClick={() => session.open("load")}>Load</button>
        <button type="button" onClick={async () => download(await session.saver.file())}>Export</button>
        <button type="button" onClick={() => session.open("help")}>Controls</button>
        <button type="button" onClick={onQuit}>Title</button>
      </div>
      <p class="dim seed">Seed {session.game.world.seed.replace(/^0x0+(?=.)/, "0x")}</p>
    </Dialog>
  );
}
