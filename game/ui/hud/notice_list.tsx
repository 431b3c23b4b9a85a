import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";
import { download } from "../dialogs/download.ts";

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
      {notices.shown.value.map(({ text, detail, tone }) => (
        <p key={text} class={`panel ${tone}`}>{text}{detail && <small>{detail}</small>}</p>
      ))}
    </div>
  );
}
