import { effect, untracked } from "@preact/signals";
import { type Saying, sayingsOf } from "../chatter.ts";
import type { Session } from "../session.ts";
import type { Feature } from "./feature.ts";

export function talkTo(session: Session, who: string): void {
  session.member.value = who;
  session.open("companions");
}

/** Bubbles cannot be seen from the map, so there a whole exchange is shown where the hero's thoughts are. */
function tellAside({ thoughts }: Session, sayings: readonly Saying[]): void {
  const text = sayings.map(({ speaker, text }) => `${speaker}: “${text}”`).join("\n");
  thoughts.hear(sayings.slice(0, 1).map((first) => ({ ...first, text })));
}

function whenUncovered({ dialog }: Session, task: () => void): void {
  const stop = effect(() => {
    if (dialog.value) return;
    untracked(task);
    queueMicrotask(() => stop());
  });
}

export const companions: Feature = {
  headlines: ["companion_joined"],
  milestones: ["companion_joined", "left_to_wait", "rejoined"],
  heed(session, events, view): void {
    const sayings = sayingsOf(events, view).filter(({ who }) => view.companions.present.includes(who));
    const cover = session.dialog.peek();
    // These two show the words themselves.
    if (sayings.length === 0 || cover === "companions" || cover === "hire") return;
    whenUncovered(session, () => {
      if (session.view.peek().journey || session.aim.onMap.peek()) tellAside(session, sayings);
      else if (cover) session.speech.hear(sayings);
    });
  },
};
