/** All of sound that is loaded before play. */
import type { Session } from "../session/session.ts";

/** The events in which a browser lets sound begin. */
export const GESTURES = ["click", "pointerup", "keydown"] as const;

/** Fetches the rest at the player's first move. Without it, the game goes on in silence. */
export function accompany(session: Session, playing: AbortSignal): void {
  const waiting = new AbortController();
  function begin(): void {
    if (waiting.signal.aborted) return;
    waiting.abort();
    import("./performance.ts").then(({ perform }) => playing.aborted || perform(session, playing)).catch(console.warn);
  }
  playing.addEventListener("abort", () => waiting.abort());
  for (const type of GESTURES) addEventListener(type, begin, { capture: true, signal: waiting.signal });
  // A gamepad sends no events.
  const first = session.latest.peek();
  waiting.signal.addEventListener("abort", session.latest.subscribe((view) => view === first || begin()));
}
