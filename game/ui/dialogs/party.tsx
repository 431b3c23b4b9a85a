import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { observeMember, whyNot } from "@theriapolis/core";
import { previewDismissal } from "../../../core/play/commands/hiring.ts";
import { plural } from "../../../core/rules/words.ts";
import { talkTo } from "../../session/features/companions.ts";
import type { Session } from "../../session/session.ts";
import { Confirm, Dialog } from "../parts/dialog.tsx";
import { MemberTabs } from "../parts/member_tabs.tsx";
import { GambitEditor } from "./gambit_editor.tsx";

function Switch({ label, on, onFlip }: { label: string; on: boolean; onFlip: (on: boolean) => void }): VNode {
  return (
    <label>
      <input type="checkbox" checked={on} onChange={() => onFlip(!on)} /> {label}
    </label>
  );
}

export function PartyDialog({ session }: { session: Session }): VNode {
  const { game, latest: { value: { party, hero, companions } } } = session;
  const chosen = useSignal(hero.id);
  const parting = useSignal(false);
  const member = observeMember(game, chosen.value) ?? observeMember(game, hero.id)!;
  const { id: who, name, tactics, reactions } = member;
  const staying = whyNot(game, { type: "dismiss", who });
  const owed = previewDismissal(game, who);
  const isCompanion = companions.present.includes(who);
  function answer(yes: boolean): void {
    parting.value = false;
    if (yes) session.send({ type: "dismiss", who });
  }
  return (
    <Dialog title="Party" class="tactics" closeKey="party" onClose={() => session.open(undefined)}>
      <MemberTabs members={party} chosen={who} onChoose={(id) => chosen.value = id} />
      <div class="switches">
        <Switch
          label={`${name} follows gambits`}
          on={tactics.automatic}
          onFlip={(on) => session.send({ type: "set_automatic", who, on })}
        />
        {member.character && !whyNot(game, { type: "auto_level", who, on: true }) && (
          <Switch
            label="Levels up unasked"
            on={member.levelsItself}
            onFlip={(on) => session.send({ type: "auto_level", who, on })}
          />
        )}
        {reactions.map((reaction) => (
          <Switch
            key={reaction}
            label={`Reacts: ${reaction}`}
            on={!tactics.withheld.includes(reaction)}
            onFlip={(on) => session.send({ type: "set_reaction", who, reaction, on })}
          />
        ))}
        {isCompanion && !whyNot(game, { type: "chat", who }) && (
          <button
            type="button"
            onClick={() => talkTo(session, who)}
          >
            Talk
          </button>
        )}
        {who !== hero.id && !session.latest.value.fight && (
          <button
            type="button"
            aria-disabled={staying !== undefined}
            title={staying}
            onClick={() => parting.value = !staying}
          >
            Dismiss{owed > 0 && <small>· owed {plural(owed, "fang")} for missing kit</small>}
          </button>
        )}
      </div>
      <GambitEditor
        content={game.content}
        member={member}
        onChange={(gambits) => session.send({ type: "set_gambits", who, gambits })}
      />
      {parting.value && (
        <Confirm
          question={isCompanion
            ? `Send ${name} and their bag to wait at an inn?`
            : `Part with ${name} and their bag for good?`}
          verb="Dismiss"
          refusal="Keep them"
          onAnswer={answer}
        />
      )}
    </Dialog>
  );
}
