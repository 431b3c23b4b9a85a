/** A word with a companion. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { observeCompanion } from "@theriapolis/core";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Portrait } from "../parts/icon.tsx";
import { MemberTabs } from "../parts/member_tabs.tsx";

export function CompanionsDialog({ session }: { session: Session }): VNode {
  const { game, member: chosen, latest: { value: { party, companions: { present } } } } = session;
  const members = party.filter(({ id }) => present.includes(id));
  const member = members.find(({ id }) => id === chosen.value) ?? members[0];
  const companion = member && observeCompanion(game, member.id);
  const words = useSignal("");
  const close = () => session.open(undefined);
  function ask(): void {
    const said = session.send({ type: "chat", who: member?.id }) && game.events.find(({ type }) => type === "spoke");
    words.value = said && said.type === "spoke" ? `“${said.text}”` : "";
  }
  useLayoutEffect(ask, [member?.id]);
  return (
    <Dialog title={member?.name ?? "Companions"} class="chat" onClose={close}>
      {member && (
        <div class="likeness">
          <Portrait look={member.look} />
          <p class="dim">{companion?.description}</p>
        </div>
      )}
      <p class="confided" role="status">{words}</p>
      <div class="buttons">
        {companion?.hasNews && <button type="button" class="primary" onClick={ask}>What else?</button>}
        <button type="button" onClick={close}>Walk on</button>
      </div>
      <MemberTabs members={members} chosen={member?.id ?? ""} onChoose={(id) => chosen.value = id} />
    </Dialog>
  );
}
