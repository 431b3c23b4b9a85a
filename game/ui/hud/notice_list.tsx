import type { VNode } from "preact";
import type { Notice } from "../../session/notices.ts";
import type { Session } from "../../session/session.ts";
import { Portrait } from "../parts/icon.tsx";
import { SaveNotices } from "./save_notices.tsx";

function Shown({ notice: { text, detail, tone, banner } }: { notice: Notice }): VNode {
  if (!banner) return <p class={`panel ${tone}`}>{text}{detail && <small>{detail}</small>}</p>;
  // It is no panel, so the camera does not make way for it.
  return (
    <div class="entrance">
      <Portrait look={banner} side="hostile" />
      <h2>{text}</h2>
      <i>{detail}</i>
    </div>
  );
}

/** The herald reads the notices out, in their turn among the lines of the log. */
export function NoticeList({ session }: { session: Session }): VNode {
  const { notices } = session;
  return (
    <div class="notices" role="status" aria-live="off">
      <div class="own-voice" aria-live="polite">
        <SaveNotices session={session} />
      </div>
      {notices.shown.value.map((notice) => <Shown key={notice.text} notice={notice} />)}
    </div>
  );
}
