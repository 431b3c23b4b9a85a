/// <reference lib="dom" />
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { heroOf } from "../../core/play/game.ts";
import { saveGame } from "../../mod.ts";
import { importSave, press, settle } from "../../tools/browser/player.ts";
import { FOUR, stagedParty } from "../../tools/browser/staged_party.ts";
import { visit, WINDOW } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";

/** Runs in the page, and counts the continents that it asks for. */
function countContinents(): void {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message: { name: string }) {
    if (message.name === "generate") performance.mark("continent");
    postMessage.call(this, message);
  };
}

Deno.test("the title's map, a seed's link, rule words, tips and the settings that rule them", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED, { hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });
  const { page, faults } = tab;
  const tip = page.getByRole("complementary", { name: "Tip" });
  const tooltip = tip.getByRole("tooltip");

  await t.step("the map is of the typed seed, stands still, and is the continent that Quick start uses", async () => {
    // A small window has a small map, which is sooner painted.
    await page.setViewportSize({ width: 560, height: 560 });
    await page.evaluate(countContinents);
    await page.getByLabel("Seed").fill("Otter & Co");
    await press(page, "Credits");
    await page.getByRole("link", { name: "game-icons.net" }).waitFor();
    await press(page, "Close");
    await press(page, "Settings");
    await page.getByRole("checkbox", { name: "Map behind the title" }).check();
    await page.getByRole("checkbox", { name: "Tips" }).check();
    await press(page, "Close");
    await page.getByText("The continent of seed Otter & Co").waitFor({ state: "attached" });
    assertEquals(await page.locator(".vista canvas").evaluate((map) => map.getAnimations().length), 0);
    await page.setViewportSize(WINDOW);
    await press(page, "Quick start");
    await settle(page);
    assertEquals(await page.evaluate(() => performance.getEntriesByName("continent").length), 1);
  });

  await t.step("the menu shares the seed as it was typed", async () => {
    await press(page, "Menu");
    await page.getByText("seed Otter & Co").waitFor();
    await press(page, "Share this continent");
    await page.getByText("Copied.").waitFor();
    assertEquals(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}?seed=Otter+%26+Co`);
  });

  await t.step("a tip's rule words answer to the pointer, the focus and a tap", async () => {
    const game = stagedParty(content, SEED, FOUR);
    heroOf(game).hp = 1;
    await importSave(page, saveGame(game));
    await tip.getByText("Low on health").waitFor();
    await tip.getByText("MP", { exact: true }).hover();
    assertStringIncludes(await tooltip.innerText(), "MP pay for powers.");
    await page.mouse.move(0, 0);
    await tip.getByText("hit dice", { exact: true }).focus();
    assertStringIncludes(await tooltip.innerText(), "one hit die for each level");
    await tip.getByText("HP", { exact: true }).tap();
    assertStringIncludes(await tooltip.innerText(), "HP are hit points");
    await tip.getByText("Low on health").tap();
    await tooltip.waitFor({ state: "detached" });
  });

  await t.step("a tip is given once in a browser, until they are asked for again", async () => {
    await press(page, "Got it");
    await tip.getByText("Company").waitFor();
    await press(page, "Got it");
    await page.reload();
    await press(page, "Settings");
    assertMatch(await page.getByText("You have seen").innerText(), /2 tips/);
    await page.getByRole("checkbox", { name: "Map behind the title" }).uncheck();
    await press(page, "Show them again");
    await page.getByText("Every tip is still to come.").waitFor();
    await press(page, "Close");
  });

  await t.step("a word on a card is explained through the control that covers the card", async () => {
    await press(page, "New game");
    await press(page, "Class");
    const word = page.locator(".option").getByText("AC", { exact: true }).first();
    await word.hover({ force: true });
    await page.getByRole("tooltip").getByText("must reach to hit").waitFor();
  });
  assertEquals(faults, []);
});
