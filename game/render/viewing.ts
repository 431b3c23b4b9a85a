/** What the picture owes to the display settings. `game/display.ts` keeps these up to date. */
import { type Signal, signal } from "@preact/signals";

/** How many times its usual size the lettering is. */
export const textScale: Signal<number> = signal(1);
/** Whether all motion that tells nothing is left out. */
export const isStill: Signal<boolean> = signal(false);
