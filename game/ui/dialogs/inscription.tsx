import type { VNode } from "preact";
import { inscription } from "../../session/features/delve.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";

export function InscriptionDialog({ session }: { session: Session }): VNode {
  const { lore, xp = 0 } = inscription.value ?? {};
  const close = () => session.open(undefined);
  return (
    <Dialog title={lore?.title ?? "Inscription"} class="inscription" closeKey="act" onClose={close}>
      <p>{lore?.text}</p>
      <footer>
        <small>{xp > 0 ? `+${xp} XP · copied into your codex` : "Already in your codex"}</small>
        <button type="button" autofocus onClick={close}>Done</button>
      </footer>
    </Dialog>
  );
}
