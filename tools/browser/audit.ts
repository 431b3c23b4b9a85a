/// <reference lib="dom" />
/** What axe-core, and a look at the focus, find wrong with the screen on show. */
import axe from "axe-core";
import type { Page } from "playwright-core";

/** Runs in the page. All of axe's standard rules are on, and WCAG 2.2's size of targets as well. */
async function faultsOnShow(): Promise<string[]> {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  // axe cannot tell that a dialog which fills the window is modal, and would judge the inert buttons under it.
  const { violations } = await axe.run(dialog ?? document, {
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)),
    ...dialog && !dialog.contains(document.activeElement) ? ["The focus is outside the open dialog."] : [],
  ];
}

export async function audit(page: Page): Promise<string[]> {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  return await page.evaluate(faultsOnShow);
}
