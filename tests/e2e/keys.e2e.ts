import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { choose, reach } from "../../tools/browser/keyboard.ts";
import * as player from "../../tools/browser/player.ts";
import { talkPanel, transcriptOf } from "../../tools/browser/townsfolk.ts";
import { visit } from "../../tools/browser/visit.ts";
import { hostSite, SEED } from "./dist.ts";

function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

function hasFocus(page: Page, name: string) {
  return button(page, name).evaluate((element) => element === document.activeElement);
}

/** Presses the key at a position, as a layout that has another character there would report it. */
async function strike(page: Page, code: string, key: string) {
  const input = await page.context().newCDPSession(page);
  await input.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
  await input.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
  await input.detach();
  await player.settle(page);
}

Deno.test("by keyboard alone", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const hint = page.getByRole("note", { name: "Hint" });
  const hinted = (words: string) => hint.getByText(words).waitFor();
  const clock = () => page.getByRole("region", { name: "Time and place" }).getByRole("heading").innerText();
  const onMap = page.getByText("Click anywhere to travel there");

  await t.step("a key is swapped in the settings, and is still so after a reload", async () => {
    await choose(page, "Settings");
    await reach(page, page.getByRole("combobox", { name: "Fight speed" }));
    await page.keyboard.press("End");
    await choose(page, "Keys");
    await choose(page, "Bag: add a key");
    await page.keyboard.press("Tab");
    await button(page, "Bag: Tab").waitFor();
    await choose(page, "Reset all keys", "Reset");
    assertEquals(await button(page, "Bag: Tab").count(), 0);
    await reach(page, page.getByRole("combobox", { name: "Keys for" }));
    await page.keyboard.press("ArrowDown");
    await choose(page, "Show scent trails: N");
    await page.keyboard.press("x");
    assertStringIncludes(await page.getByRole("dialog", { name: "X is taken" }).innerText(), "“Sneak” would have N");
    await choose(page, "Swap");
    assert(await hasFocus(page, "Show scent trails: X"));
    await page.reload();
  });

  await t.step("the opening is played as the Smuggler, doing what the hints say", async () => {
    await choose(page, "New game", "Origin");
    await reach(page, page.getByRole("radio", { name: "Smuggler", exact: true }));
    await page.keyboard.press("Space");
    await choose(page, "Name", "Begin");
    await player.settle(page);
    assertMatch(await page.getByLabel("Your story").innerText(), /nine days[^]*Kael[^]*Skip the lessons/);
    await hinted("Click Kael");
    await choose(page, "Go there", /Have they let him out/);
    assertStringIncludes(await transcriptOf(page), "salve");
    await player.type(page, "Escape");

    await choose(page, /Pick up the washing/, "Go on");
    assertStringIncludes(await player.textOf(page, "Party"), "Brannoch");
    await hinted("X, shows the trails");
    assertEquals(await button(page, "Scent").getAttribute("aria-keyshortcuts"), "X");
    assertEquals(await button(page, "Go there").count(), 0);
    await player.type(page, "x");
    await hinted("lists the scents");
    await player.type(page, "3");
    await choose(page, "Track Odo Pell");

    await hinted("A stranger has heard of you");
    await player.type(page, "t");
    await talkPanel(page).waitFor();
    assertStringIncludes(await transcriptOf(page), "Mab Pell's washing");
    await choose(page, /Who told you\?/);
    await player.type(page, "Escape", "Space");

    await choose(page, /Voss need not hear/, "To the fight");
    await hinted("closes in and attacks");
    await player.repeatWhile(() => player.isFighting(page), async () => {
      await player.type(page, "f");
      if (await player.isFighting(page)) await player.type(page, "Space");
    });
    assertMatch(await player.logOf(page), /surrenders/);
    await choose(page, "Carry on", /Copy the two rings/);
    await hinted("the whole continent");
    await player.type(page, "m");
    await onMap.waitFor();
    await player.type(page, "m");
    assertEquals(await hint.count(), 0);
    assertStringIncludes(await player.logOf(page), "Completed: Out of Place");
  });

  await t.step("Tab shows what pointing would, until the next key", async () => {
    await button(page, "Bag").focus();
    await page.keyboard.press("Tab");
    assertMatch(await page.getByRole("tooltip").innerText(), /^Sheet\s+Scores, skills/);
    await page.keyboard.press("Shift");
    await page.getByRole("tooltip").waitFor({ state: "detached" });
  });

  await t.step("a rule word in the log is explained", async () => {
    const word = page.getByRole("log").getByRole("term").filter({ hasText: /^AC$/ }).last();
    await word.focus();
    assertStringIncludes(await page.getByRole("tooltip").innerText(), "must reach to hit");
    await page.getByRole("log").focus();
  });

  await t.step("closing a dialog returns the focus", async () => {
    await choose(page, "Bag");
    await player.type(page, "k", "Escape");
    assert(await hasFocus(page, "Bag"));
    await player.type(page, "Escape");
    await choose(page, "Controls");
    await player.type(page, "Escape");
    assert(await hasFocus(page, "Bag"));
  });

  await t.step("on AZERTY, M goes by letter and digits by position, and neither acts in a name", async () => {
    await strike(page, "Digit0", "à");
    await page.getByRole("dialog", { name: "Codex" }).waitFor();
    await strike(page, "Digit0", "à");
    await strike(page, "KeyM", ",");
    assertEquals(await onMap.count(), 0);
    await strike(page, "Semicolon", "m");
    await onMap.waitFor();
    await strike(page, "KeyW", "z");
    await page.getByText("ZASD move the cursor").waitFor();
    await strike(page, "Digit9", "ç");
    const before = await clock();
    for (const [code, key] of [["Semicolon", "m"], ["KeyI", "i"], ["KeyW", "z"], ["Digit9", "ç"]] as const) {
      await strike(page, code, key);
    }
    assertEquals(await page.getByRole("dialog").getByRole("textbox").inputValue(), "mizç");
    await player.type(page, "Escape", "Home");
    assertEquals([await clock(), await onMap.count()], [before, 1]);
    await player.type(page, "m");
  });

  await t.step("the cursor picks out someone on the ground", async () => {
    await player.type(page, "Enter", "t");
    assertMatch(await page.getByRole("tooltip").innerText(), /Click to talk/);
    await player.type(page, "Enter");
    await page.getByRole("dialog").waitFor();
    await player.type(page, "Escape");
  });

  await t.step("a held key is let go when the window loses the focus", async () => {
    await page.keyboard.down("ArrowLeft");
    const canvas = page.locator('canvas[aria-busy="true"]');
    await canvas.waitFor();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await player.settle(page);
    const stopped = await clock();
    // The key is still down, so this is the repeat that comes back with the focus.
    await page.keyboard.down("ArrowLeft");
    await player.settle(page);
    assertEquals(await clock(), stopped);
    await page.keyboard.up("ArrowLeft");
  });

  await t.step("with the mouse, the help runs an action that has no button", async () => {
    assertEquals(await button(page, "Craft").count(), 0);
    for (const name of ["Menu", "Controls", "Craft"]) await player.press(page, name);
    await page.getByRole("dialog", { name: "Crafting" }).waitFor();
    await player.press(page, "Close");
  });

  await t.step("the cursor picks a place on the map, and travels", async () => {
    const before = await clock();
    await player.type(page, "m", "t", "t");
    assertMatch(await page.getByRole("tooltip").innerText(), /danger/);
    await player.type(page, "Enter");
    assertNotEquals(await clock(), before);
  });
  assertEquals(tab.faults, []);
});
