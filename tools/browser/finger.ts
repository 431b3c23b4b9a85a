/// <reference lib="dom" />
/** Plays the page by touch, on a phone. */
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Point } from "../../core/mod.ts";
import { settle } from "./player.ts";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
} as const satisfies BrowserContextOptions;

export async function tapButtons(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    await page.getByRole("button", { name, exact: true }).first().tap();
    await settle(page);
  }
}

export async function tapAt(page: Page, { x, y }: Point): Promise<void> {
  await page.touchscreen.tap(x, y);
  await settle(page);
}

/** Puts fingers down at the first of `moments`, moves them through the rest, and lifts them once `until` is done. */
export async function stroke(page: Page, moments: Point[][], until?: () => Promise<void>): Promise<void> {
  const input = await page.context().newCDPSession(page);
  for (const [index, fingers] of moments.entries()) {
    const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
    await input.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await until?.();
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await input.detach();
  await settle(page);
}

/** The panels that overlap or leave the window, and the buttons of the bar that are smaller than a fingertip. */
export function hudFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const boxes = (selector: string) =>
      [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }))
        .map((one) => ({ name: one.className || one.textContent, box: one.getBoundingClientRect() }));
    const panels = boxes(".hud :is(.panel, .prompt, .offers):not([role=tooltip])");
    return [
      ...panels.flatMap(({ name, box: a }, index) => [
        ...a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight ? [`${name} is off screen`] : [],
        ...panels.slice(index + 1)
          .filter(({ box: b }) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          .map((other) => `${name} overlaps ${other.name}`),
      ]),
      ...boxes(".actions nav button, .place button").filter(({ box }) => Math.min(box.width, box.height) < 43.5)
        .map(({ name }) => `${name} is too small`),
    ];
  });
}

/** The controls of the open dialog that are smaller than a fingertip. Links in a line of text are left out. */
export function smallTargets(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const dialog = [...document.querySelectorAll(":modal")].at(-1);
    const controls = dialog?.querySelectorAll(
      ":is(button, select, [type=text], tr.open):not(p .bare, .pinned, .pick *, .key-list *)",
    ) ??
      [];
    const sizeOf = ({ width, height }: DOMRect) => Math.min(width, height);
    return [...controls].filter((one) => one.checkVisibility() && sizeOf(one.getBoundingClientRect()) < 43.5)
      .map((one) => `"${(one.ariaLabel ?? one.textContent).slice(0, 24)}" is too small for a finger`);
  });
}
