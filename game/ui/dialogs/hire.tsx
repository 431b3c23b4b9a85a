import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { observeRecruits, whyNot } from "@theriapolis/core";
import { plural } from "../../../core/rules/words.ts";
import type { Session } from "../../session/session.ts";
import { Candidate } from "../parts/candidate.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { CreatureSheet } from "../parts/sheet.tsx";
import { useEnterOnChosen } from "../parts/use_keys.ts";
import { Company } from "./company.tsx";

function Recruits({ session }: { session: Session }): VNode {
  const { game, latest: { value: { fangs, party } } } = session;
  const recruits = observeRecruits(game) ?? [];
  const chosen = useSignal<string>();
  const shown = recruits.find(({ id }) => id === chosen.value) ?? recruits[0];
  const command = shown && { type: "hire", recruit: shown.id } as const;
  const refused = command && whyNot(game, command);
  const hire = () => command && !refused && session.send(command);
  useEnterOnChosen(".recruits", hire);
  return (
    <div class="columns">
      <div class="recruits">
        {recruits.map((one) => (
          <Candidate
            key={one.id}
            member={one}
            isChosen={one === shown}
            onChoose={() => chosen.value = one.id}
          />
        ))}
        {command && (
          <button
            type="button"
            class="primary"
            aria-disabled={refused !== undefined}
            aria-keyshortcuts="Enter"
            onClick={hire}
          >
            <KeyCap of="use" /> Hire {shown.name} for {plural(shown.fee, "fang")}
          </button>
        )}
        <p class="bad" role="status">{shown ? refused : "Nobody here is looking for work."}</p>
        <p class="purse dim">
          <span>With you: {party.slice(1).map(({ name }) => name).join(", ") || "nobody"}</span>
          <span>
            <Icon name="two-coins" /> {fangs}
          </span>
        </p>
      </div>
      {shown && <CreatureSheet content={game.content} card={shown} />}
    </div>
  );
}

export function HireDialog({ session }: { session: Session }): VNode {
  const { party, companions: { waiting } } = session.latest.value;
  const isCompany = useSignal(waiting.length > 0);
  return (
    <Dialog
      title={isCompany.value ? "Your company" : "For hire"}
      class="hire"
      onClose={() => session.open(undefined)}
    >
      {party.length + waiting.length > 1 && (
        <div class="tabs" role="group" aria-label="Page">
          <button type="button" aria-pressed={!isCompany.value} onClick={() => isCompany.value = false}>
            For hire
          </button>
          <button type="button" aria-pressed={isCompany.value} onClick={() => isCompany.value = true}>
            Your company{waiting.length > 0 && ` · ${waiting.length} waiting`}
          </button>
        </div>
      )}
      {isCompany.value ? <Company session={session} /> : <Recruits session={session} />}
    </Dialog>
  );
}
