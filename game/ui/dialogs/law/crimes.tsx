import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { previewCrimes } from "@theriapolis/core";
import type { Face } from "../../../../core/play/law/view.ts";
import { markAmong } from "../../../session/attention.ts";
import type { Session } from "../../../session/session.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Portrait } from "../../parts/icon.tsx";
import { Leave, oddsText, Option, Watchers } from "./parts.tsx";

function AttackDialog({ session, mark, onLeave }: { session: Session; mark: Face; onLeave: () => void }): VNode {
  const command = { type: "assault", target: mark.id } as const;
  return (
    <Dialog title={`Attack ${mark.name}?`} class="law" onClose={onLeave}>
      <p>Any guard who sees it will join the fight, and so may their family. There is no experience in it.</p>
      <Option session={session} command={command} icon="punch" label={`Beat ${mark.name}`}>
        Townspeople are only knocked out, and can tell of it when they wake
      </Option>
      <Option session={session} command={{ ...command, lethal: true }} icon="skull-crossed-bones" label="Fight to kill">
        The dead stay dead, and word of a killing crosses the continent
      </Option>
      <Leave label="Think better of it" onLeave={onLeave} />
    </Dialog>
  );
}

export function CrimesDialog({ session }: { session: Session }): VNode {
  const { marks, watchers, check } = previewCrimes(session.game);
  const chosen = useSignal(session.attention.person);
  const attacking = useSignal(false);
  const { mark, tooFar } = markAmong(marks, session.latest.value, chosen.value);
  const close = () => session.open(undefined);
  useLayoutEffect(() => mark && session.attention.choose(mark.id), [mark?.id]);
  if (mark && attacking.value) return <AttackDialog session={session} mark={mark} onLeave={close} />;
  return (
    <Dialog title="Crime" class="law" onClose={close}>
      <div class="marks" role="group" aria-label="Against whom">
        {marks.map(({ id, name, look, asleep }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === mark?.id}
            onClick={() => chosen.value = id}
          >
            <Portrait look={look} side="neutral" /> {name}
            {asleep && ", asleep"}
          </button>
        ))}
      </div>
      <Watchers watchers={watchers} />
      {tooFar && <p class="notable">{tooFar.name} is out of reach. Go closer, or choose someone else.</p>}
      {mark && (
        <>
          <Option
            session={session}
            command={{ type: "pick_pocket", target: mark.id }}
            icon="robber-hand"
            label={`Pick a pocket: ${mark.name}`}
          >
            {check ? `${oddsText(check)} that nobody sees` : "It takes no roll"}
          </Option>
          <Option
            session={session}
            command={{ type: "assault", target: mark.id }}
            icon="crossed-swords"
            label={`Attack ${mark.name}…`}
            onChoose={() => attacking.value = true}
          >
            You are asked how
          </Option>
        </>
      )}
      <Leave label="Leave them be" onLeave={close} />
    </Dialog>
  );
}
