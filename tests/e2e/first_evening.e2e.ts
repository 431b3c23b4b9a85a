import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import * as player from "../../tools/browser/player.ts";
import { townBeyondFoes } from "../../tools/browser/scout.ts";
import { visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";

Deno.test("a first evening: make a hero, travel, win a fight, save, reload and carry on", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const place = () => player.textOf(page, "Time and place");
  const shown = async () => [await place(), await player.textOf(page, "Party"), await player.logOf(page)];

  await t.step("a hero is made and stands in Millhaven", async () => {
    assert(await page.getByRole("button", { name: "Continue" }).isDisabled());
    await player.press(page, "New game");
    for (const choice of ["Bovidae", "Aurochs-Folk", "Bulwark"]) {
      await page.getByRole("radio", { name: choice, exact: true }).click();
      await player.press(page, "Next");
    }
    await player.repeatWhile(
      () => page.getByRole("button", { name: "Next" }).isVisible(),
      () => player.press(page, "Next"),
    );
    await page.getByRole("textbox").fill("");
    assert(await page.getByRole("button", { name: "Begin" }).isDisabled());
    await page.keyboard.type("<b>Mim</b> Wads");
    await page.keyboard.press("Enter");
    await player.skipLessons(page);
    assertStringIncludes(await player.textOf(page, "Party"), "<b>Mim</b> Wads");
    assertMatch(await place(), /Day 1, 8:00\s+Millhaven/);
    const marks = await page.evaluate(() => performance.getEntriesByType("mark").map(({ name }) => name));
    assertEquals(marks.slice(0, 2), ["title", "playable"]);
  });

  await t.step("six steps in town take a minute", async () => {
    await player.type(page, "w", "ArrowUp", "a", "s", "ArrowDown", "d");
    assertStringIncludes(await place(), "8:01");
  });

  await t.step("the wheel goes out to the continent, and a click travels until foes come in sight", async () => {
    await page.mouse.move(640, 300);
    await player.zoom(page, -10);
    const town = townBeyondFoes(content, SEED);
    const spot = player.onContinent(town);
    await page.mouse.move(spot.x, spot.y);
    assertMatch(await page.getByRole("tooltip").innerText(), new RegExp(`${town.name}\\s+\\d+ (h|min|day)`));
    await player.click(page, spot);
    assertStringIncludes(await player.logOf(page), "Danger in sight");
    assert(await page.getByRole("button", { name: "Map", exact: true }).isVisible(), "The camera is on the ground.");
  });

  await t.step("a fight shows its odds, and is saved in the middle", async () => {
    await player.setPace(page, "fast");
    await player.engage(page);
    assertMatch(await page.getByRole("tooltip").innerText(), /\d+% to hit/);
    await player.save(page, 1);
  });

  let ending: string[] = [];
  await t.step("the fight is won, with every roll itemised", async () => {
    await player.fightItOut(page);
    ending = await shown();
    assertMatch(ending[2]!, /d20: \d+.* against AC \d+[^]*Victory\.\s+\d+ XP/);
    await player.press(page, "Carry on");
    await player.save(page, 2);
  });

  await t.step("after a reload, Continue carries on", async () => {
    await page.reload();
    await player.press(page, "Continue");
    await player.settle(page);
    assertEquals(await shown(), ending);
    // The level that the opening gives is offered after the rest, and put off.
    await player.type(page, "r", "c", "Escape");
    assertNotEquals(await place(), ending[0]);
  });

  await t.step("the fight, loaded from its middle, ends the same way", async () => {
    await player.type(page, "Escape");
    await player.press(page, "Load");
    await player.press(page, /^Slot 1 .*in a fight/);
    await page.getByRole("region", { name: "Turn order" }).waitFor();
    await player.settle(page);
    await player.fightItOut(page);
    assertEquals(await shown(), ending);
  });

  assertEquals(tab.faults, []);
});
