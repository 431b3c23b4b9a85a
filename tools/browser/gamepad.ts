/// <reference lib="dom" />
/** A gamepad of the standard layout that is not there, and a player who has nothing else. */
import type { Locator, Page } from "playwright-core";
import { type Button, BUTTONS } from "../../game/input/gamepad/reading.ts";
import { repeatWhile, settle } from "./player.ts";

interface Grip {
  readonly buttons?: readonly Button[];
  readonly left?: readonly [number, number];
  readonly right?: readonly [number, number];
}

interface FakePad {
  reads: number;
  /** Resolves when the page has read the pad so. */
  hold(grip: Grip): Promise<void>;
  plug(isIn: boolean): void;
}

declare global {
  var fakePad: FakePad;
}

/** Runs in the page. */
function install(names: readonly Button[]): void {
  let [grip, connected]: [Grip, boolean] = [{}, false];
  let onRead: (() => void) | undefined;
  function getGamepads(): unknown[] {
    fakePad.reads++;
    onRead?.();
    const buttons = names.map((name) => Number(grip.buttons?.includes(name) ?? 0))
      .map((value) => ({ value, pressed: value > 0 }));
    // Sticks never rest at quite the middle.
    const axes = [...grip.left ?? [0.08, -0.05], ...grip.right ?? [-0.06, 0.09]];
    return [null, connected ? { mapping: "standard", connected, buttons, axes } : null];
  }
  Object.defineProperty(navigator, "getGamepads", { value: getGamepads });
  globalThis.fakePad = {
    reads: 0,
    hold: (next) => new Promise((done) => [grip, onRead] = [next, done]),
    plug(isIn): void {
      connected = isIn;
      dispatchEvent(new Event(isIn ? "gamepadconnected" : "gamepaddisconnected"));
    },
  };
}

export function legendOf(page: Page): Locator {
  return page.locator(".pad-legend");
}

export async function plugIn(page: Page): Promise<void> {
  await page.locator("main").waitFor();
  if (!await page.evaluate(() => "fakePad" in globalThis)) await page.evaluate(install, BUTTONS);
  await page.evaluate(() => fakePad.plug(true));
  await legendOf(page).waitFor();
}

export function unplug(page: Page): Promise<void> {
  return page.evaluate(() => fakePad.plug(false));
}

export function hold(page: Page, grip: Grip): Promise<void> {
  return page.evaluate((grip) => fakePad.hold(grip), grip);
}

/** Each is held for one reading. */
export function tap(page: Page, ...grips: (Button | Grip)[]): Promise<void> {
  return page.evaluate(async (grips) => {
    for (const grip of grips) {
      await fakePad.hold(typeof grip === "string" ? { buttons: [grip] } : grip);
      await fakePad.hold({});
    }
  }, grips);
}

/** As `tap`, in play: each is acted out before the next. */
export async function play(page: Page, ...grips: (Button | Grip)[]): Promise<void> {
  for (const grip of grips) {
    await tap(page, grip);
    await settle(page);
  }
}

/** Runs in the page. Steers the ring by eye, and tries another way from anywhere that it has been before. */
async function steerTo(target: Element): Promise<void> {
  const tries = new Map<Element | null, number>();
  const boxOf = (element: Element) => (element.closest("label") ?? element).getBoundingClientRect();
  await fakePad.hold({});
  for (let presses = 0; document.activeElement !== target; presses++) {
    if (presses === 80) throw new Error(`The ring never came to ${target.ariaLabel ?? target.textContent}.`);
    const at = document.activeElement;
    const [from, to] = [boxOf(at ?? document.body), boxOf(target)];
    const gaps: [Button, number][] = [
      ["Down", to.top - from.bottom],
      ["Up", from.top - to.bottom],
      ["Right", to.left - from.right],
      ["Left", from.left - to.right],
    ];
    const tried = tries.get(at) ?? 0;
    tries.set(at, tried + 1);
    await fakePad.hold({ buttons: [gaps.sort((a, b) => b[1] - a[1])[tried % gaps.length]![0]] });
    await fakePad.hold({});
  }
}

export async function moveTo(target: Locator): Promise<void> {
  await target.waitFor();
  await target.evaluate(steerTo);
}

/** Moves the ring to a control by the cross, and presses A. */
export async function choose(page: Page, target: Locator | string | RegExp): Promise<void> {
  const isName = typeof target === "string" || target instanceof RegExp;
  const scope = await page.locator("dialog[open]").count() > 0 ? page.locator("dialog[open]").last() : page;
  await moveTo(isName ? scope.getByRole("button", { name: target, exact: true }).first() : target);
  await tap(page, "A");
}

/** A button of the action bar, or of any other panel round the picture. */
export async function chooseOnBar(page: Page, name: string | RegExp): Promise<void> {
  await tap(page, "X");
  await choose(page, name);
  await settle(page);
}

/** Presses a shoulder until something is on show. */
export function cycleTo(page: Page, shown: Locator, button: Button = "RB"): Promise<void> {
  return repeatWhile(async () => !await shown.isVisible(), () => tap(page, button));
}
