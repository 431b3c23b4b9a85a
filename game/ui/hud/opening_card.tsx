import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";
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
          aria-label="Dismiss"
          aria-keyshortcuts="Enter"
          onClick={() => session.opening.value = undefined}
        >
          <kbd>Enter</kbd> Dismiss
        </button>
      </footer>
    </aside>
  );
}
