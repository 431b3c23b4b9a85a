import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { afterFrame } from "../../after_frame.ts";
import type { Session } from "../../session/session.ts";
import { showsTips } from "../../settings.ts";

/** The tips are fetched once the opening has nothing to say, and only if they are wanted. The game can do without them. */
export function Tips({ session }: { session: Session }): VNode | null {
  const card = useSignal<VNode | null>(null);
  useSignalEffect(() => {
    if (card.value || !showsTips.value || session.view.value.lessons?.hint || session.opening.value) return;
    afterFrame().then(() => import("./tip_card.tsx")).then(
      ({ TipCard }) => card.value ??= <TipCard session={session} />,
      () => {},
    );
  });
  return card.value;
}
