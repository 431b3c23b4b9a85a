/** All that the page holds of the gamepad until one connects. */
import { type Signal, signal } from "@preact/signals";
import type { Session } from "../session/session.ts";

/** The game that a pad steers, when no dialog is in the way. */
export const steered: Signal<Session | undefined> = signal();

/** Set only while a pad is in use. It puts advice about the mouse and the keys in the pad's terms. */
export const padWording: Signal<((advice: string) => string) | undefined> = signal();

export function awaitGamepad(): void {
  // The game can do without the pad, so a failure to fetch its code must not stop play.
  const fetchFailed = () => steered.peek()?.notices.tell("The gamepad's controls did not load. Reload the page.");
  globalThis.addEventListener("gamepadconnected", () => {
    import("./gamepad/poll.ts").then(({ poll }) => poll(), fetchFailed);
  });
}

export function listenToGamepad(session: Session, signal: AbortSignal): void {
  steered.value = session;
  signal.addEventListener("abort", () => steered.peek() === session && (steered.value = undefined));
}
