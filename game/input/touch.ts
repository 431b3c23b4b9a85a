/** Whether the player has a finger for a pointer, and the words that go with that. */
import { type Signal, signal } from "@preact/signals";
import { padWording } from "./gamepad.ts";

/** The styles ask the same question of the device, to size the targets and hide the key caps. */
export const byTouch: Signal<boolean> = signal(false);

export function worded(forMouse: string, forTouch = forMouse): string {
  return byTouch.value && !padWording.value ? forTouch : forMouse;
}
