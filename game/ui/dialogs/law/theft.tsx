import type { VNode } from "preact";
import type { TheftPreview } from "../../../../core/play/law/view.ts";
import { noseWarning } from "../../../../core/play/scent/mod.ts";
import { capitalised, plural } from "../../../../core/rules/words.ts";
import type { Session } from "../../../session/session.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Leave, oddsText, Option, Watchers } from "./parts.tsx";

export function TheftDialog({ session, theft }: { session: Session; theft: TheftPreview }): VNode {
  const { game, latest: { value: { sneaking } } } = session;
  const { at, name, place, goods, worth, watchers, check } = theft;
  const command = { type: "steal", at } as const;
  const warning = noseWarning(game, at);
  function leave(): void {
    session.open(undefined);
    session.send({ type: "leave_be" });
  }
  function sneak(): void {
    session.open(undefined);
    for (const step of [{ type: "sneak", on: true }, command, { type: "sneak", on: sneaking }] as const) {
      session.send(step);
    }
  }
  return (
    <Dialog title={`${name} in ${place}`} class="law" onClose={leave}>
      <p class="goods">
        <Icon name="open-chest" />
        {goods
          ? (
            <span>
              <b>{capitalised(goods.replace(/^the /, ""))}</b>
              <small>Worth {plural(worth, "fang")}, which is added to the fine if you are caught</small>
            </span>
          )
          : "There is nothing here but everyday odds and ends."}
      </p>
      {goods && (
        <>
          <Watchers watchers={watchers} />
          {warning && <p class="notable">{warning}</p>}
          <Option session={session} command={command} icon="hidden" label="Steal by stealth" onChoose={sneak}>
            {check ? `${oddsText(check)} that nobody sees` : "It is heard from half as far"}
          </Option>
          {check && !sneaking && (
            <Option session={session} command={command} icon="robber-hand" label="Steal openly">
              Everyone watching will see it
            </Option>
          )}
        </>
      )}
      <Leave label="Leave it" onLeave={leave} />
    </Dialog>
  );
}
