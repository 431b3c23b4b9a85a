import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { observeRecruits, strengthsOf, whyNot } from "@theriapolis/core";
import { capitalised, plural } from "../../../core/rules/words.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon, Portrait } from "../parts/icon.tsx";
import { CreatureSheet } from "../parts/sheet.tsx";

const MOST_STRENGTHS = 3;

export function HireDialog({ session }: { session: Session }): VNode {
  const { game, latest: { value: { fangs, party } } } = session;
  const recruits = observeRecruits(game) ?? [];
  const chosen = useSignal<string>();
  const shown = recruits.find(({ id }) => id === chosen.value) ?? recruits[0];
  const command = shown && { type: "hire", recruit: shown.id } as const;
  const refused = command && whyNot(game, command);
  return (
    <Dialog title="For hire" class="hire" onClose={() => session.open(undefined)}>
      <div class="columns">
        <div class="recruits">
          {recruits.map((recruit) => (
            <button
              type="button"
              key={recruit.id}
              aria-pressed={recruit === shown}
              onClick={() => chosen.value = recruit.id}
            >
              <Portrait look={recruit.sheet.look} />
              <span>
                <b>{recruit.name}</b>
                <small>{recruit.sheet.title}</small>
                <small class="strengths">
                  {capitalised(strengthsOf(recruit).slice(0, MOST_STRENGTHS).join(" · "))}
                </small>
              </span>
            </button>
          ))}
          {command && (
            <button
              type="button"
              class="primary"
              aria-disabled={refused !== undefined}
              onClick={() => refused || session.send(command)}
            >
              Hire {shown.name} for {plural(shown.fee, "fang")}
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
    </Dialog>
  );
}
