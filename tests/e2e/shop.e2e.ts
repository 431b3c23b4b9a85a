import { assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import * as player from "../../tools/browser/player.ts";
import { goTo } from "../../tools/browser/townsfolk.ts";
import { visit } from "../../tools/browser/visit.ts";
import { hostSite, SEED } from "./dist.ts";

Deno.test("a smithy buys, sells, gives back and is haggled with once, through a reload", async () => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const shop = page.getByRole("dialog");
  const purse = async () => parseInt(await shop.getByRole("status").innerText());
  const choose = (name: RegExp) => shop.getByRole("region", { name: "Wares" }).getByRole("button", { name }).click();
  const press = (name: string) => shop.getByRole("button", { name, exact: true }).click();
  await player.quickStart(page);
  await goTo(page, "smithy");
  await player.type(page, "b");
  const fangs = await purse();

  await choose(/^Boar spear/);
  await shop.getByRole("region", { name: /^Comparison/ }).first().waitFor();
  const shown = () => shop.getByRole("region", { name: "Details" }).getByRole("heading").first().innerText();
  await player.type(page, "ArrowDown");
  assertNotEquals(await shown(), "Boar spear");
  await player.type(page, "ArrowUp", "Enter");
  assertEquals([await shown(), await purse()], ["Boar spear", fangs - 4]);
  await press("Sell");
  await choose(/^Boar spear/);
  await press("Sell for 2 fangs");
  assertEquals(await purse(), fangs - 2);
  await shop.getByRole("button", { name: /^Persuade/ }).click();
  await player.type(page, "b");
  assertMatch(await player.logOf(page), /Persuasion check/);

  await page.reload();
  await player.press(page, /^Continue/);
  await player.press(page, "Trade");
  assertMatch(await shop.innerText(), /10% off here|the prices stand/);
  await press("Buy back");
  await choose(/^Boar spear/);
  await press("Buy back for 2 fangs");
  assertEquals(await purse(), fangs - 4);
  await player.type(page, "Escape", "i");
  assertStringIncludes(await player.textOf(page, "In the bag"), "Boar spear");
  assertEquals(tab.faults, []);
});
