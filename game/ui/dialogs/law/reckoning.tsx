import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Command } from "@theriapolis/core";
import type { Plea } from "../../../../core/play/law/arrest.ts";
import type { Reckoning } from "../../../../core/play/law/view.ts";
import { DEFIANCE_FINE } from "../../../../core/play/law/warrants.ts";
import { plural } from "../../../../core/rules/words.ts";
import { formatDuration } from "../../../../core/world/clock.ts";
import type { Session } from "../../../session/session.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Portrait } from "../../parts/icon.tsx";
import { Leave, oddsText, Option } from "./parts.tsx";

const PLEAS: Readonly<Record<Plea, { label: string; icon: string }>> = {
  persuasion: { label: "Ask for mercy", icon: "conversation" },
  deception: { label: "Deny it all", icon: "drama-masks" },
};

export function ReckoningDialog({ session, reckoning }: { session: Session; reckoning: Reckoning }): VNode {
  const { fangs, law: { arrest } } = session.latest.value;
  const { charges, fine, seconds, forfeit, pleas } = reckoning;
  const answer = useSignal("");
  const close = () => session.open(undefined);
  function plead(command: Command): void {
    answer.value = session.sendAndRecount(command);
    if (!session.latest.peek().law.arrest) close();
  }
  return (
    <Dialog title={arrest ? "Under arrest" : "Wanted by the watch"} class="law" onClose={close}>
      {arrest && (
        <p class="captor">
          <Portrait look={arrest.guard.look} side="neutral" />
          <span>
            <b>{arrest.guard.name}</b> {arrest.words && <q>{arrest.words}</q>}
          </span>
        </p>
      )}
      <ul class="charges" aria-label="Charges">
        {charges.map(({ text, fangs }, index) => (
          <li key={index}>
            <span>{text}</span> <b>{fangs}</b>
          </li>
        ))}
      </ul>
      <Option session={session} command={{ type: "pay_fine" }} icon="two-coins" label={`Pay ${plural(fine, "fang")}`}>
        You have {fangs}. It settles the matter everywhere
      </Option>
      <Option
        session={session}
        command={{ type: "serve_time" }}
        icon="manacles"
        label={`Serve ${formatDuration(seconds)}`}
      >
        It settles the matter everywhere{forfeit > 0 && `, and you give up ${plural(forfeit, "fang")}`}
      </Option>
      {pleas.map((odds) => {
        const command = { type: "plead", skill: odds.skill } as const;
        return (
          <Option
            key={odds.skill}
            session={session}
            command={command}
            {...PLEAS[odds.skill]}
            onChoose={() => plead(command)}
          >
            {oddsText(odds)} that this town drops it. You get one plea
          </Option>
        );
      })}
      {arrest && (
        <Option session={session} command={{ type: "resist" }} icon="crossed-swords" label="Resist">
          It is an assault, though nobody fights to kill. If you lose, you wake in a cell
        </Option>
      )}
      <p class="bad" role="status">{answer}</p>
      <Leave label={arrest ? `Step back: walking off adds ${DEFIANCE_FINE} to the fine` : "Not now"} onLeave={close} />
    </Dialog>
  );
}
