/** Reads the pads once a frame while any is connected, and hands what they say to whatever is on top. */
import { padWording, steered } from "../gamepad.ts";
import { editing } from "./controls.ts";
import { Field } from "./field.ts";
import { Focus, topDialog } from "./focus.ts";
import { Menu } from "./menus.ts";
import { legend, mountOverlay } from "./overlay.tsx";
import { Panels } from "./panels.ts";
import { type Button, isIdle, read, type Reading, tiltOf } from "./reading.ts";
import { Repeater } from "./repeat.ts";
import type { Binding, Scheme } from "./scheme.ts";
import { inPadTerms } from "./wording.ts";

/** A frame that took longer moves nothing further than this would. */
const LONGEST_FRAME_MS = 50;
/** The legend is looked over this often, and straight after a press. */
const LEGEND_MS = 150;
const UNKNOWN_LAYOUT = "This browser does not know that gamepad's layout, so it cannot be used here.";

const NOTHING = read([]);
const focus = new Focus();
const lastButton = new Repeater<Button>();
let isPolling = false;
let hasFocus = true;
let wantsPanels = false;
/** The scheme in force, and the session or element that it was made for. */
let current: { readonly subject: unknown; readonly scheme: Scheme } | undefined;
/** A stick that was already tilted when the scheme changed says nothing until it has been let go. */
let isStale = false;
let before = { reading: NOTHING, time: 0 };
let legendDue = 0;

function bindingsOf(scheme: Scheme): Binding[] {
  return scheme.bindings().filter((binding) => !!binding);
}

function dropScheme(): void {
  if (current?.scheme instanceof Field) current.scheme.letGo();
  focus.release();
  current = undefined;
  legendDue = 0;
}

function schemeNow(): Scheme {
  const [session, dialog] = [steered.peek(), topDialog()];
  // A dialog that is still being fetched has already taken over.
  const inPlay = !dialog && !session?.dialog.peek() && session;
  wantsPanels &&= Boolean(inPlay || editing.peek());
  const hud = inPlay && wantsPanels && document.querySelector(".hud");
  const screen = session ? document.head : document.querySelector("main") ?? document.body;
  const subject = dialog ?? (hud || inPlay || screen);
  if (current?.subject === subject) return current.scheme;
  dropScheme();
  isStale = tiltOf(before.reading.left) + tiltOf(before.reading.cross) > 0;
  const scheme = !inPlay
    ? new Menu(dialog ?? screen, focus)
    : hud
    ? new Panels(inPlay, hud, focus, () => wantsPanels = false)
    : new Field(inPlay, () => wantsPanels = true);
  current = { subject, scheme };
  return scheme;
}

function setInUse(isInUse: boolean): void {
  document.documentElement.toggleAttribute("data-pad", isInUse);
  padWording.value = isInUse ? inPadTerms : undefined;
  if (isInUse) return;
  dropScheme();
  wantsPanels = false;
  legend.value = undefined;
}

function heed(reading: Reading, now: number): void {
  const scheme = schemeNow();
  isStale &&= tiltOf(reading.left) + tiltOf(reading.cross) > 0;
  const sticks = isStale ? { ...reading, left: NOTHING.left, cross: NOTHING.cross } : reading;
  const wasOn = focus.on;
  scheme.steer(sticks, now, Math.min(now - before.time, LONGEST_FRAME_MS));

  const pressed = [...reading.down].filter((button) => !before.reading.down.has(button));
  const held = pressed.at(-1) ?? [...reading.down].find((button) => button === lastButton.held);
  const isRepeat = lastButton.beat(held, now) === "repeat";
  for (const button of isRepeat && held ? [held] : pressed) {
    const binding = bindingsOf(scheme).find(({ on }) => on.includes(button));
    if (!isRepeat || binding?.repeats) binding?.run?.(binding.on[0] === button ? -1 : 1);
  }
  if (pressed.length > 0) legendDue = 0;
  else if (now >= legendDue || focus.on !== wasOn) {
    const note = focus.on?.title || focus.on?.closest("label")?.title;
    const entries = bindingsOf(scheme).flatMap(({ on, does }) => does ? [{ on, does }] : []);
    if (JSON.stringify({ entries, note }) !== JSON.stringify(legend.peek())) legend.value = { entries, note };
    legendDue = now + LEGEND_MS;
  }
}

/** Whatever the pad set going goes no further. */
function halt(): void {
  if (!padWording.peek()) return;
  dropScheme();
  steered.peek()?.pilot.letGo();
  steered.peek()?.pilot.stop();
}

function connected(): Gamepad[] {
  return navigator.getGamepads().filter((pad) => pad !== null).filter((pad) => pad.connected);
}

function usable(): Gamepad[] {
  return connected().filter(({ mapping }) => mapping === "standard");
}

function frame(): void {
  const pads = usable();
  isPolling = pads.length > 0;
  if (!isPolling) return;
  requestAnimationFrame(frame);
  const [reading, time] = [read(pads), performance.now()];
  try {
    if (hasFocus && padWording.peek()) heed(reading, time);
    // The press that takes over from the mouse or the keys does nothing else, since no ring was there to be seen.
    else if (hasFocus && !isIdle(reading) && isIdle(before.reading)) setInUse(true);
  } finally {
    before = { reading, time };
  }
}

/** Called whenever a pad connects. */
export function poll(): void {
  if (usable().length === 0) {
    if (connected().length > 0) legend.value = { entries: [], note: UNKNOWN_LAYOUT };
    return;
  }
  // A browser tells of a pad when one of its buttons is first pressed.
  before = { reading: read(usable()), time: performance.now() };
  setInUse(true);
  if (!isPolling) frame();
}

mountOverlay();
for (const type of ["pointerdown", "keydown", "wheel"]) {
  globalThis.addEventListener(type, ({ isTrusted }) => isTrusted && setInUse(false), { capture: true, passive: true });
}
globalThis.addEventListener("focus", () => hasFocus = true);
globalThis.addEventListener("blur", () => {
  hasFocus = false;
  halt();
});
globalThis.addEventListener("gamepaddisconnected", () => {
  const session = steered.peek();
  halt();
  if (padWording.peek() && session && !topDialog()) session.open("pause");
  setInUse(false);
});
