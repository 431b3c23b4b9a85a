import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { observeRecruits, whyNot } from "@theriapolis/core";
import { plural } from "../../../core/rules/words.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon, Portrait } from "../parts/icon.tsx";
import { CreatureSheet } from "../parts/sheet.tsx";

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
          {recruits.map(({ id, name, sheet }) => (
            <button
              type="button"
              key={id}
              aria-pressed={id === shown?.id}
              onClick={() => chosen.value = id}
            >
              <Portrait look={sheet.look} />
              <span>
                <b>{name}</b>
                <small>{[sheet.title, ...sheet.roles].join(" · ")}</small>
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
