/// <reference lib="dom" />
import { assertEquals } from "@std/assert";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { hostSite, SEED } from "./dist.ts";

Deno.test("a game takes steps before its icons and dialogs have come, and has them when they do", async () => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const late = /\/(icons|dialogs)-/;
  const sending = Promise.withResolvers<void>();
  await page.route(late, (route) => sending.promise.then(() => route.continue()));
  await player.press(page, "Quick start");
  await page.waitForFunction(() => performance.getEntriesByName("playable").length > 0);
  await page.keyboard.down("a");
  await page.getByRole("region", { name: "Time and place" }).filter({ hasNotText: "8:00" }).waitFor();
  await page.keyboard.up("a");
  await page.keyboard.press("i");
  const blankIcons = page.locator('.icon path[d=""]');
  await blankIcons.first().waitFor({ state: "attached" });

  sending.resolve();
  await page.getByRole("region", { name: "In the bag" }).waitFor();
  await player.settle(page);
  assertEquals(await blankIcons.count(), 0);
  assertEquals(tab.faults, []);
});
