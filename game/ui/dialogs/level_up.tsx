import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";

export function LevelUpDialog({ session }: { session: Session }): VNode {
  return (
    <Dialog title="Level up" closeKey="L" onClose={() => session.open(undefined)}>
      {session.latest.value.party.map(({ id, name }) => (
        <button
          type="button"
          key={id}
          onClick={() => session.send({ type: "level_up", who: id })}
        >
          {name}
        </button>
      ))}
    </Dialog>
  );
}
