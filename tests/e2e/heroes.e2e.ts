import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Locator } from "playwright-core";
import { heroOf } from "../../core/play/game.ts";
import { xpForLevel } from "../../core/rules/character/levels.ts";
import { saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { hostSite, SEED } from "./dist.ts";
import { exported, walkInto } from "./in_town.ts";

Deno.test("a Large hero, from point buy to a subclass", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const button = (name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });
  const pick = (name: string, group?: string): Promise<void> =>
    (group ? page.getByRole("radiogroup", { name: group, exact: true }) : page).getByRole("radio", {
      name,
      exact: true,
    }).check();
  const figure = async (name: string): Promise<number> =>
    parseInt(await button(new RegExp(`^${name} \\d`)).locator("b").innerText());
  const turnTo = (name: string): Promise<void> =>
    page.getByRole("group", { name: "Whose" }).getByRole("button", { name }).click();

  await t.step("is made by point buy, with the reason shown while points are left", async () => {
    await player.press(page, "New game");
    await pick("Ursidae");
    await player.press(page, "Next");
    await pick("Brown Bear-Folk");
    await player.press(page, "Abilities");
    await pick("Point buy");
    await pick("14", "Strength");
    await page.getByText("Spend 2 more points.").waitFor();
    assertEquals(await button("Next").isDisabled(), true);
    await pick("10", "Charisma");
    await player.press(page, "Name");
    await page.getByRole("textbox", { name: "Name" }).fill("Borr");
    await player.press(page, "Begin");
    await player.settle(page);
  });

  await t.step("walks through the inn's door, and hires someone of Medium size", async () => {
    const game = await exported(page);
    const { build, at } = heroOf(game);
    assertEquals([build.kind === "character" && [build.scores.STR, build.scores.CHA], at.span], [[14, 10], 2]);
    await walkInto(page, game, "inn");
    await player.press(page, "Hire");
    const sheet = page.getByRole("region", { name: "Character sheet" });
    for (const recruit of await page.locator(".recruits > button[aria-pressed]").all()) {
      await recruit.click();
      if (/(Fangsworn|Covenant-Keeper|Claw-Wright) · Medium/.test(await sheet.innerText())) break;
    }
    await player.press(page, /^Hire \w+ for/);
    await player.type(page, "Escape");
  });

  await t.step("puts on the companion's chain shirt, and is 2 AC and a tile of speed the worse", async () => {
    await player.type(page, "i", "2");
    await button("Body: Chain shirt").click();
    await button("Give to Borr: Chain shirt").click();
    await turnTo("Borr");
    const [ac, speed] = [await figure("Armour"), await figure("Speed")];
    await page.getByRole("region", { name: "In the bag" }).getByRole("button", { name: "Chain shirt" }).click();
    await button("Equip: Chain shirt").click();
    assertEquals([await figure("Armour"), await figure("Speed")], [ac - 2, speed - 1]);
    await player.type(page, "i");
  });

  await t.step("sleeps at the inn on the experience for level 3, and takes a subclass", async () => {
    const game = await exported(page);
    heroOf(game).xp = xpForLevel(3);
    await page.reload();
    await player.importSave(page, saveGame(game));
    await player.press(page, "Rest");
    await player.press(page, "Take beds");
    await player.press(page, "Take level 2");
    await player.press(page, "On to level 3");
    await pick("Lone Fang", "Subclass");
    await page.getByRole("radiogroup", { name: "Powers to learn" }).getByRole("radio").first().check();
    await player.press(page, "Take level 3");
    await player.press(page, "Done");
    await player.save(page, 1);
    await page.reload();
    await player.press(page, "Continue");
    await player.settle(page);
    await player.type(page, "k");
    const sheet = await page.getByRole("dialog", { name: "Sheet" }).innerText();
    assertMatch(sheet, /Level 3 Brown Bear-Folk Fangsworn[^]*Subclass\s+Lone Fang/);
    assertStringIncludes(sheet, "Wrong size: Chain shirt");
  });

  assertEquals(tab.faults, []);
});
