/// <reference lib="dom" />
import { assertEquals, assertMatch } from "@std/assert";
import type { Page } from "playwright-core";
import { saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { stagedFight } from "../../tools/browser/staged_fight.ts";
import { visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { present } from "../support/present.ts";
import { hostSite, SEED } from "./dist.ts";

/** Runs in the page. It notes what is added to a voice that no modal dialog has silenced. */
function listen(): void {
  new MutationObserver((changes) => {
    const audible = ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document).querySelector(".voice");
    for (const { addedNodes } of changes.filter(({ target }) => target === audible)) {
      for (const { textContent } of addedNodes) document.body.dataset.heard += ` ${textContent}`;
    }
  }).observe(document.body, { childList: true, subtree: true });
  document.body.dataset.heard = "";
}

/** Waits for some words, and returns all that has been heard. */
async function heard(page: Page, words: string): Promise<string> {
  await page.waitForFunction((words) => document.body.dataset.heard?.includes(words), words);
  return await page.evaluate(() => document.body.dataset.heard ?? "");
}

async function find(page: Page, typed: string): Promise<string> {
  await page.keyboard.press("/");
  await page.getByRole("dialog", { name: "Nearby" }).waitFor();
  await page.keyboard.type(typed);
  const first = page.getByRole("dialog").getByRole("listitem").first();
  await first.locator(".deed").waitFor();
  return await first.innerText();
}

Deno.test("the game is played by ear and from the Nearby list", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  await page.evaluate(listen);
  await player.press(page, "Quick start");
  await player.settle(page);

  await t.step("the opening is told, and closing the list gives the focus back", async () => {
    await heard(page, "Hint:");
    await page.getByRole("button", { name: "Nearby" }).press("Enter");
    await page.getByRole("dialog", { name: "Nearby" }).waitFor();
    await page.keyboard.press("Escape");
    await page.locator('[aria-label="Nearby"]:focus').waitFor();
    await page.getByRole("button", { name: "Nearby" }).blur();
  });

  await t.step("a person is chosen, and heard through the talk's dialog", async () => {
    assertMatch(await find(page, "Kael"), /Kael Davan\s+\d+ tiles? [a-z-]+ · [^]*Talk/);
    await page.keyboard.press("Enter");
    await heard(page, "Kael Davan: “");
    await player.type(page, "Escape");
  });

  await t.step("a place is chosen on the map, and the party sets out", async () => {
    await player.type(page, "m");
    assertMatch(await find(page, "hamlet"), /Travel · \d+ h.* on foot/);
    await page.keyboard.press("Enter");
    await heard(page, "You set out on a journey");
  });

  await t.step("a foe is listed with the odds and struck, and the blow is told once", async () => {
    await page.reload();
    await page.evaluate(listen);
    await player.importSave(page, saveGame(stagedFight(content, SEED)));
    await player.setPace(page, "instant");
    await player.engage(page);
    const [, member] = (await heard(page, "Your turn: ")).match(/Your turn: (\w+)/) ?? [];
    const row = await find(page, "foes");
    assertMatch(row, /\d+\/\d+ HP[^]*\d+% to hit/);
    await page.keyboard.press("Enter");
    await player.settle(page);
    const [blow] = present((await player.logOf(page)).match(`${member} [a-z ]+ ${row.split("\n")[0]} with [^.]+`));
    assertEquals((await heard(page, blow)).split(blow).length, 2);
  });
  assertEquals(tab.faults, []);
});
