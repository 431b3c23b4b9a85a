import type { VNode } from "preact";
import { capOf } from "../../input/bindings.ts";
import type { Session } from "../../session/session.ts";
import { KeyCap } from "../parts/key_cap.tsx";
import { skipLessons } from "./hint_line.tsx";

/** Why the hero is here. The game goes on round it, and the first talk, fight or journey puts it away. */
export function OpeningCard({ session }: { session: Session }): VNode | null {
  const opening = session.opening.value;
  if (!opening) return null;
  return (
    <aside class="panel opening" aria-label="Your story">
      <h2>{opening.title}</h2>
      <p>{opening.premise}</p>
      <p class="notable">{opening.lead}</p>
      <footer>
        {session.view.value.lessons && (
          <button type="button" onClick={() => skipLessons(session)}>Skip the lessons</button>
        )}
        <button
          type="button"
          aria-keyshortcuts={capOf("confirm")}
          onClick={() => session.opening.value = undefined}
        >
          <KeyCap of="confirm" /> Dismiss
        </button>
      </footer>
    </aside>
  );
}
