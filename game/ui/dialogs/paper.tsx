import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type HeldPaper, observePaper } from "@theriapolis/core";
import { openPaper, paperToShow } from "../../session/features/papers.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Paper } from "../parts/paper.tsx";

function Reading({ session, paper }: { session: Session; paper: HeldPaper }): VNode {
  const { id, title, isUnread, puzzle } = paper;
  useLayoutEffect(() => void (isUnread && session.send({ type: "read_paper", paper: id })), []);
  const fellow = session.latest.value.papers.held.find(({ against }) => against === id);
  function putAway(): void {
    openPaper(session).value = undefined;
    session.open(undefined);
  }
  return (
    <Dialog title={title} class={`paper ${puzzle?.against ? "paired" : ""}`} closeKey="act" onClose={putAway}>
      <Paper paper={paper} onPick={(row) => session.send({ type: "pick_row", paper: id, row })} />
      <footer>
        <small>Kept in your journal, under Papers</small>
        {fellow && fellow.open.length > 0 && (
          <button
            type="button"
            class="primary"
            onClick={() => session.send({ type: "read_paper", paper: fellow.id })}
          >
            Lay it beside “{fellow.title}”
          </button>
        )}
        <button type="button" onClick={putAway}>Put away</button>
      </footer>
    </Dialog>
  );
}

export function PaperDialog({ session }: { session: Session }): VNode | null {
  const id = paperToShow(session) ?? "";
  const paper = useMemo(() => observePaper(session.game, id), [id, session.latest.value]);
  return paper ? <Reading key={paper.id} session={session} paper={paper} /> : null;
}
