import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { MemberView } from "@theriapolis/core";
import { remediesOf } from "../../../session/remedies.ts";
import type { Session } from "../../../session/session.ts";
import { RemedyList } from "../../parts/remedies.tsx";

/** The powers with which the party could heal itself instead of resting, or before. */
export function Tending({ session, members }: { session: Session; members: readonly MemberView[] }): VNode | null {
  const outcome = useSignal("");
  const healers = members.map((member) => ({ member, remedies: remediesOf(session, member) }))
    .filter(({ remedies }) => remedies.length > 0);
  if (healers.length === 0 && !outcome.value) return null;
  return (
    <section class="tending" aria-label="Remedies">
      <h3>
        Remedies <small>Powers that work at once, with no rest</small>
      </h3>
      <div class="healers">
        {healers.map(({ member, remedies }) => (
          <div key={member.id}>
            <p>
              <b>{member.name}</b> {member.sheet.maxMp > 0 && <small>{member.mp}/{member.sheet.maxMp} MP</small>}
            </p>
            <RemedyList
              content={session.game.content}
              member={member}
              remedies={remedies}
              onUse={(command) => outcome.value = session.sendAndRecount(command)}
            />
          </div>
        ))}
      </div>
      <p role="status">{outcome.value}</p>
    </section>
  );
}
