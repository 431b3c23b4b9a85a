/** A finger's stand-in for hovering and for the right button. */
import { length } from "../../core/math/grid.ts";
import { DRAG_PIXELS } from "./gestures.ts";

const HOLD_MS = 450;

/** `onHold` returns whether it had a use for the press, which then clicks nothing. */
export function listenForLongPress(area: HTMLElement, onHold: (target: Element) => boolean, signal: AbortSignal): void {
  let press: { x: number; y: number; timer: ReturnType<typeof setTimeout>; isSpent?: boolean } | undefined;
  const options = { signal, capture: true, passive: false };
  const giveUp = () => clearTimeout(press?.timer);
  area.addEventListener("pointerdown", ({ pointerType, isPrimary, target, x, y }) => {
    giveUp();
    press = undefined;
    if (pointerType !== "touch" || !isPrimary || !(target instanceof Element)) return;
    press = { x, y, timer: setTimeout(() => press!.isSpent = onHold(target), HOLD_MS) };
  }, options);
  area.addEventListener("pointermove", (to) => press && length(press, to) > DRAG_PIXELS.finger && giveUp(), options);
  area.addEventListener("pointerup", giveUp, options);
  area.addEventListener("pointercancel", giveUp, options);
  area.addEventListener("touchend", (event) => press?.isSpent && event.preventDefault(), options);
  signal.addEventListener("abort", giveUp);
}
