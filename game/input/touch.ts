/** Whether the player has a finger for a pointer, and the words that go with that. */
import { type Signal, signal } from "@preact/signals";
import { padWording } from "./gamepad.ts";

/** The styles ask the same question, to size the targets and hide the key caps. */
const COARSE = "(pointer: coarse)";

export const byTouch: Signal<boolean> = signal(false);

export function watchForTouch(signal: AbortSignal): void {
  const query = matchMedia(COARSE);
  byTouch.value = query.matches;
  query.addEventListener("change", () => byTouch.value = query.matches, { signal });
}

export function worded(forMouse: string, forTouch = forMouse): string {
  return byTouch.value && !padWording.value ? forTouch : forMouse;
}
