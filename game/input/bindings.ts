/** The player's own keys, which persist, and how they are written. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { setting } from "../settings.ts";
import { type ActionName, type Context, isActionName } from "./actions.ts";
import { padWording } from "./gamepad.ts";
import { capFor, characterOf, type Layout, type Stroke } from "./key_label.ts";
import { actionsIn, type Changes, isChanges, Keymap } from "./keymap.ts";

declare global {
  interface Navigator {
    /** Only Chromium has it, and only on a secure page. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

function isLayout(value: unknown): value is Layout {
  return typeof value === "object" && value !== null && Object.values(value).every((one) => typeof one === "string");
}

const changes = setting<Changes>("keys", {}, isChanges);
const layout = setting<Layout>("layout", {}, isLayout);

export const keymap: ReadonlySignal<Keymap> = computed(() => new Keymap(changes.value, layout.value));
/** The bar asks at every step. */
const knownCaps = computed(() => ({ keymap: keymap.value, caps: new Map<ActionName, readonly string[]>() }));

export function adopt(keymap: Keymap): void {
  changes.value = keymap.changes;
}

function learn(stroke: Stroke): void {
  const { code, key } = stroke;
  if (!/^(Key|Digit).$/.test(code) || key.length !== 1 || layout.peek()[code] === characterOf(stroke)) return;
  layout.value = { ...layout.peek(), [code]: characterOf(stroke) };
}

/** Asks the browser what is printed on the keys, and learns it from each that is pressed. */
export function watchLayout(signal: AbortSignal): void {
  // A page in a frame is refused.
  navigator.keyboard?.getLayoutMap().then((keys) => keys.forEach((key, code) => learn({ code, key })), () => {});
  globalThis.addEventListener("keydown", (event) => {
    if (!event.shiftKey && !isChord(event) && !event.getModifierState("AltGraph")) learn(event);
  }, { signal, capture: true });
}

export function capsOf(name: ActionName): readonly string[] {
  const { keymap, caps } = knownCaps.value;
  if (!caps.has(name)) caps.set(name, keymap.workingKeysOf(name).map((key) => capFor(key, keymap.layout)));
  return caps.get(name)!;
}

/** What is written on an action's button. There is nothing if it has no key. */
export function capOf(name: ActionName | undefined): string | undefined {
  return name && capsOf(name)[0];
}

/** Splits a text at each action named in square brackets. The odd parts are the keys. */
export function splitAtKeys(text: string): string[] {
  const advice = padWording.value?.(text) ?? text;
  return advice.split(/\[(.+?)\]/).map((part, i) => i % 2 && isActionName(part) ? capOf(part) ?? "(no key)" : part);
}

export function withKeys(text: string): string {
  return splitAtKeys(text).join("");
}

export function isChord({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

function hasReached(selector: string): boolean {
  return document.activeElement?.matches(`:is(${selector}):focus-visible`) === true;
}

/** Chords are the browser's, Shift+Tab always moves the focus, and what Tab has reached keeps the keys that work it. */
function isSpokenFor(event: KeyboardEvent): boolean {
  return isChord(event) || event.key === "Tab" && event.shiftKey ||
    (event.code === "Space" || event.key === "Enter") &&
      hasReached("button, summary, a") ||
    /^(ArrowUp|ArrowDown|PageUp|PageDown|Home|End)$/.test(event.key) && hasReached("[role=log]");
}

export function actionOf(event: KeyboardEvent, context: Context): ActionName | undefined {
  return isSpokenFor(event) ? undefined : keymap.peek().actionFor(event, actionsIn(context));
}

export function isKeyOf(name: ActionName, event: KeyboardEvent): boolean {
  return !isSpokenFor(event) && keymap.peek().actionFor(event, [name]) !== undefined;
}
