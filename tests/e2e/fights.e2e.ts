import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { apply, type DeathMode, observe, saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { innDoorFromStart } from "../../tools/browser/scout.ts";
import { stagedFight, type Staging } from "../../tools/browser/staged_fight.ts";
import { type Host, SHARP, type Visit, visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { present } from "../support/present.ts";
import { hostSite, SEED } from "./dist.ts";

/** The party wins at this level however clumsily it is played. */
const EASY_LEVEL = 7;

async function openFight(site: Host, seed: string, staging?: Staging, options?: typeof SHARP): Promise<Visit> {
  const tab = await visit(site, seed, options);
  await player.importSave(tab.page, saveGame(stagedFight(content, seed, staging)));
  await player.setPace(tab.page, "instant");
  await player.engage(tab.page);
  return tab;
}

function tooltip(page: Page): Promise<string> {
  return page.getByRole("tooltip").allInnerTexts().then(String);
}

function dialog(page: Page): Promise<string> {
  return page.getByRole("dialog").innerText();
}

/** Points at each foe in turn, and clicks the first that can be struck or else any. */
async function clickAFoe(page: Page): Promise<void> {
  const foes = await player.foesOnScreen(page);
  for (const foe of foes) {
    await page.mouse.move(foe.x, foe.y);
    if (!/Too far/.test(await tooltip(page))) return await player.click(page, foe);
  }
  if (foes[0]) await player.click(page, foes[0]);
}

/** The buttons of the bar, or of a tray, each as its key and name. */
function keysOf(page: Page, name: string): Promise<string[]> {
  return page.getByRole("navigation", { name, exact: true }).getByRole("button")
    .evaluateAll((buttons) =>
      buttons.map((one) => `${one.ariaKeyShortcuts} ${one.querySelector("span")?.textContent}`)
    );
}

/** A seed on which a lone novice who only stands there meets a given end. */
function seedEndingIn(deathMode: DeathMode, over: boolean): string {
  return present(["a", "b", "c", "d", "e", "f", "g", "h"].find((seed) => {
    const game = stagedFight(content, seed, { level: 1, alone: true, deathMode });
    apply(game, { type: "engage" });
    while (game.state.fight) apply(game, { type: observe(game).fight?.turn ? "end_turn" : "proceed" });
    return observe(game).over === over;
  }));
}

async function standThere(page: Page): Promise<void> {
  await player.repeatWhile(() => player.isFighting(page), () => player.type(page, "Space"));
}

Deno.test("fights", async (t) => {
  await using site = await hostSite();

  await t.step("four beat six by mouse alone", async () => {
    await using tab = await openFight(site, "heron", { level: EASY_LEVEL }, SHARP);
    const { page } = tab;
    const order = page.getByRole("region", { name: "Turn order" });
    assertEquals(await order.getByRole("button", { name: /^Brigand/ }).count(), 6);
    assertEquals((await order.getByRole("button", { name: /Footpad/ }).allInnerTexts()).sort(), ["A", "B", "C"]);
    const foe = present((await player.foesOnScreen(page))[0]);
    await page.mouse.click(foe.x, foe.y, { button: "right" });
    assertMatch(await dialog(page), /Brigand[^]*Challenge rating \d/);
    await player.press(page, "Close");
    await player.press(page, "More");
    await player.press(page, "Dodge");
    await player.settle(page);
    assertStringIncludes(await player.logOf(page), "is now Dodging");
    await player.repeatWhile(() => player.isFighting(page), async () => {
      await player.press(page, "End turn");
      await player.settle(page);
      if (await player.isFighting(page)) await clickAFoe(page);
    });
    assertMatch(await dialog(page), /^Victory\s+\d+ XP each/);
    await player.press(page, "Carry on");
    assertEquals(tab.faults, []);
  });

  await t.step("four beat six by keyboard alone, with a move undone and a power aimed", async () => {
    await using tab = await openFight(site, "heron", { level: EASY_LEVEL });
    const { page } = tab;
    const prompt = () => page.locator(".prompt").innerText();
    const fresh = await prompt();
    for (const key of ["a", "w", "s", "d"]) if (await prompt() === fresh) await player.type(page, key);
    assertNotEquals(await prompt(), fresh);
    await player.type(page, "u");
    assertEquals(await prompt(), fresh);

    let aimed = false;
    await player.repeatWhile(() => player.isFighting(page), async () => {
      if (!aimed && await player.aimAnArea(page, 1)) {
        const before = await prompt();
        await player.type(page, "ArrowUp", "ArrowDown", "f");
        aimed = !await player.isFighting(page) || await prompt() !== before;
      }
      for (const key of ["1", "f", "Space"]) if (await player.isFighting(page)) await player.type(page, key);
    });
    assert(aimed, "An area was aimed by the keys.");
    assertMatch(await dialog(page), /^Victory/);
    await player.type(page, "Escape");
    assertEquals(await page.getByRole("dialog").count(), 0);
    assertEquals(tab.faults, []);
  });

  await t.step("at the highest level the bar is one row, and everything has a key that stays its own", async () => {
    await using tab = await openFight(site, "heron", { level: 20 });
    const { page } = tab;
    const standard = new Set<string>();
    for (let turn = 0; turn < 4; turn++) {
      assert(present(await page.getByRole("navigation", { name: "Actions" }).boundingBox()).height < 100);
      const slots = (await keysOf(page, "Actions")).filter((button) => /^\d/.test(button));
      for (const [key, tray] of [["r", "Powers"], ["b", "Items"], ["x", "More"]] as const) {
        await player.type(page, key);
        const buttons = await keysOf(page, tray);
        assertEquals(new Set(buttons.map((button) => button.match(/^\S /)?.[0]).filter(Boolean)).size, buttons.length);
      }
      standard.add(String(await keysOf(page, "More")));
      await player.type(page, "1", "d");
      assertEquals((await keysOf(page, "Actions")).slice(0, slots.length), slots);
      await player.type(page, "Space");
    }
    assertEquals(standard.size, 1);
    assertMatch(String([...standard]), /^1 Dash,2 Dodge,3 Disengage,4 Hide,/);
    assertEquals(tab.faults, []);
  });

  await t.step("aiming at a foe brings it back from wherever the map was dragged", async () => {
    await using tab = await openFight(site, "heron", { level: EASY_LEVEL }, SHARP);
    const { page } = tab;
    const shown = await player.foesOnScreen(page);
    await page.mouse.move(300, 150);
    await page.mouse.down();
    await page.mouse.move(1270, 710, { steps: 3 });
    await page.mouse.up();
    await player.settle(page);
    assert((await player.foesOnScreen(page)).length < shown.length);
    await player.type(page, "t");
    const title = () => page.getByRole("tooltip").getByRole("heading").allInnerTexts();
    const target = present((await title())[0]);
    const inSight: string[] = [];
    for (const { x, y } of await player.foesOnScreen(page)) {
      await page.mouse.move(x, y);
      await player.settle(page);
      inSight.push(...await title());
    }
    assert(inSight.includes(target), `${target} is not among ${inSight}.`);
    assertEquals(tab.faults, []);
  });

  await t.step("a fight is handed to the gambits and taken back", async () => {
    await using tab = await openFight({ ...site, haste: 1 }, "heron");
    const { page } = tab;
    await player.setPace(page, "fast");
    await page.keyboard.press("g");
    await page.getByRole("log").getByText(/follows gambit \d/).first().waitFor();
    await player.type(page, "g");
    assert(await page.getByRole("button", { name: "End turn" }).isVisible());
    assertEquals(tab.faults, []);
  });

  await t.step("in a standard game a dead hero ends the run, and can retry the fight", async () => {
    await using tab = await openFight(site, seedEndingIn("standard", true), { level: 1, alone: true });
    const { page } = tab;
    await standThere(page);
    assertStringIncludes(await dialog(page), "Grev is dead");
    const ending = await player.logOf(page);
    await player.press(page, "Retry fight");
    await page.getByRole("region", { name: "Turn order" }).waitFor();
    await player.settle(page);
    await standThere(page);
    assertEquals(await player.logOf(page), ending);
    assertEquals(tab.faults, []);
  });

  await t.step("in a forgiving game the party wakes in town with a receipt", async () => {
    const staging = { level: 1, alone: true, deathMode: "forgiving" } as const;
    await using tab = await openFight(site, seedEndingIn("forgiving", false), staging);
    const { page } = tab;
    await standThere(page);
    assertMatch(await dialog(page), /The fight is lost[^]*Millhaven[^]*Fangs: \d+ → \d+/);
    await player.press(page, "Carry on");
    assertStringIncludes(await player.textOf(page, "Time and place"), "Millhaven");
    assertEquals(tab.faults, []);
  });

  await t.step("a companion is hired at the inn, and keeps edited gambits through a reload", async () => {
    await using tab = await visit(site, SEED);
    const { page } = tab;
    await player.press(page, "New game");
    await player.press(page, "Name");
    await page.getByRole("radio", { name: "Forgiving" }).click();
    await player.press(page, "Begin");
    await player.settle(page);
    await page.mouse.move(640, 360);
    await player.zoom(page, -1);
    const door = innDoorFromStart(content, SEED);
    await player.click(page, { x: 640 + 20 * door.x, y: 360 + 20 * door.y });
    await player.press(page, "Hire");
    await player.press(page, /^Hire .* for 5 fangs/);
    await player.type(page, "Escape", "p");
    const companion = page.getByRole("group", { name: "Whose" }).getByRole("button").last();
    await companion.click();
    await page.getByRole("combobox", { name: "Preset" }).selectOption("nearest");
    await player.press(page, "Replace all with it");
    await player.press(page, /^Add a gambit/);
    await page.getByRole("combobox", { name: "Action 2" }).selectOption({ label: "Dodge" });
    await player.press(page, "Raise 2");
    assertEquals(await page.locator(":focus").getAttribute("aria-label"), "Raise 1");
    await page.reload();
    await player.press(page, "Continue");
    await player.settle(page);
    await player.type(page, "p");
    await companion.click();
    assertEquals(await page.getByRole("combobox", { name: "Action 1" }).inputValue(), "power/dodge");
    await player.type(page, "Escape", "Escape");
    assertStringIncludes(await dialog(page), "Forgiving");
    assertEquals(tab.faults, []);
  });
});
