/// <reference lib="dom" />
/** Works the page's controls with no mouse. */
import type { Locator, Page } from "playwright-core";
import { settle } from "./player.ts";

const MOST_TABS = 120;

/** Tabs to a control, forwards or back, and fails if Tab never comes to it. */
export async function reach(page: Page, control: Locator): Promise<void> {
  const element = await control.and(page.locator(":visible")).elementHandle();
  const wayTo = () =>
    element!.evaluate((wanted) => {
      const focused = document.activeElement ?? document.body;
      if (wanted === focused) return undefined;
      // Tab comes to one radio button of a group, and the arrows to the rest.
      const isSibling = wanted instanceof HTMLInputElement && focused instanceof HTMLInputElement &&
        wanted.type === "radio" && wanted.name === focused.name;
      if (isSibling) return "ArrowDown";
      const isBehind = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind && !wanted.matches("[type=radio]") ? "Shift+Tab" : "Tab";
    });
  for (let tabs = 0, way = await wayTo(); way; tabs++, way = await wayTo()) {
    if (tabs === MOST_TABS) throw new Error(`Tab does not come to ${control}.`);
    await page.keyboard.press(way);
  }
}

/** Presses buttons in turn, each by Tab and Enter. */
export async function choose(page: Page, ...buttons: (string | RegExp)[]): Promise<void> {
  for (const name of buttons) {
    await reach(page, page.getByRole("button", { name, exact: true }).first());
    await page.keyboard.press("Enter");
    if (await page.locator("main.play").count() > 0) await settle(page);
  }
}
