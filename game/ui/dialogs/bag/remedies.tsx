import type { VNode } from "preact";
import { remediesOf } from "../../../session/remedies.ts";
import { RemedyList } from "../../parts/remedies.tsx";
import type { Rummage } from "./rummage.ts";

/** The powers that would do some good now. They are folded away for a search, which needs the room. */
export function Remedies({ rummage }: { rummage: Rummage }): VNode | null {
  const { session, member: { value: member } } = rummage;
  const remedies = remediesOf(session, member);
  if (remedies.length === 0) return null;
  return (
    <details class="remedies" aria-label="Remedies" open={!session.searched}>
      <summary>
        <h3>Remedies</h3>
        {member.sheet.maxMp > 0 && <small>{member.mp}/{member.sheet.maxMp} MP</small>}
      </summary>
      <RemedyList
        content={session.game.content}
        member={member}
        remedies={remedies}
        onUse={(command) => rummage.send(command)}
      />
    </details>
  );
}
