import type { VNode } from "preact";
import type { Notice } from "../../session/notices.ts";
import type { Session } from "../../session/session.ts";
import { download } from "../dialogs/download.ts";
import { Portrait } from "../parts/icon.tsx";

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

export function NoticeList({ session }: { session: Session }): VNode {
  const { notices, saver } = session;
  return (
    <div class="notices" role="status">
      {saver.trouble.value && (
        <p class="panel bad lasting">
          {saver.trouble.value}{" "}
          <button type="button" onClick={async () => download(await saver.file())}>Export this game</button>
        </p>
      )}
      {notices.shown.value.map((notice) => <Shown key={notice.text} notice={notice} />)}
    </div>
  );
}
