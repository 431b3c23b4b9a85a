import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import * as pad from "../../tools/browser/gamepad.ts";
import * as player from "../../tools/browser/player.ts";
import { talkPanel, transcriptOf } from "../../tools/browser/townsfolk.ts";
import { visit } from "../../tools/browser/visit.ts";
import { hostSite, SEED } from "./dist.ts";
import { beginByPad, hinted } from "./gamepad_opening.ts";

Deno.test("the opening by gamepad alone", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const dialog = (name: string) => page.getByRole("dialog", { name, exact: true });
  const clock = () => page.getByRole("region", { name: "Time and place" }).getByRole("heading").innerText();

  await t.step("from the title to the first companion", () => beginByPad(page));

  await t.step("a drop-down list opens as a dialog, and a slider slides", async () => {
    await pad.tap(page, "Start");
    await pad.choose(page, "Settings");
    const speed = page.getByRole("combobox", { name: "Fight speed" });
    await pad.choose(page, speed);
    await pad.choose(page, "Instant");
    assertEquals(await speed.inputValue(), "instant");
    const volume = page.getByRole("slider", { name: "Music" });
    await pad.cycleTo(page, volume);
    await pad.moveTo(volume);
    const before = Number(await volume.inputValue());
    await pad.tap(page, "Left");
    assertEquals(Number(await volume.inputValue()), before - 5);
    await player.repeatWhile(() => page.getByRole("dialog").first().isVisible(), () => pad.tap(page, "B"));
  });

  await t.step("along the scent, and through the fight", async () => {
    await hinted(page, "X › Scent");
    await pad.chooseOnBar(page, "Scent");
    await pad.chooseOnBar(page, "Scents");
    await pad.choose(page, "Track Odo Pell");
    await hinted(page, "A stranger has heard of you");
    await pad.play(page, "A");
    await talkPanel(page).waitFor();
    assertStringIncludes(await transcriptOf(page), "Mab Pell's washing");
    await pad.choose(page, /Who told you\?/);
    await pad.play(page, "B");
    await pad.chooseOnBar(page, "Track");
    await pad.choose(page, /Voss need not hear/);
    await pad.choose(page, "To the fight");
    await hinted(page, "closes in and attacks");
    await player.repeatWhile(() => player.isFighting(page), async () => {
      await pad.play(page, "A");
      if (await player.isFighting(page)) await pad.play(page, "Y");
    });
    assertMatch(await player.logOf(page), /surrenders/);
    await pad.choose(page, "Carry on");
    await pad.choose(page, /Copy the two rings/);
    await hinted(page, "the whole continent");
    assertStringIncludes(await player.logOf(page), "Completed: Out of Place");
  });

  await t.step("the bag, and a save", async () => {
    await pad.tap(page, "Y");
    await dialog("Bag").waitFor();
    await pad.tap(page, "RB");
    await dialog("Sheet").waitFor();
    await pad.tap(page, "B", "Start");
    await pad.choose(page, "Save");
    await pad.choose(page, /^Slot 1 /);
    await page.getByText("Saved.", { exact: true }).first().waitFor();
  });

  await t.step("a held stick walks until the window loses focus, or the pad is pulled out", async () => {
    for (const [way, interrupt] of [[-1, "blur"], [1, "unplug"]] as const) {
      await pad.hold(page, { left: [way, 0] });
      await page.locator('canvas[aria-busy="true"]').waitFor();
      if (interrupt === "blur") await page.evaluate(() => dispatchEvent(new Event("blur")));
      else await pad.unplug(page);
      // A held direction keeps the canvas busy, even against a wall.
      await player.settle(page);
      if (interrupt === "blur") await page.evaluate(() => dispatchEvent(new Event("focus")));
      if (interrupt === "blur") await pad.hold(page, {});
    }
    await dialog("Paused").waitFor();
    assertEquals(await pad.legendOf(page).count(), 0);
    const reads = await page.evaluate(() => fakePad.reads);
    await player.settle(page);
    assertEquals(await page.evaluate(() => fakePad.reads), reads);
    await pad.plugIn(page);
    await pad.play(page, "Start");
  });

  await t.step("the map, and a journey", async () => {
    await pad.play(page, "View");
    await pad.hold(page, { right: [0.7, 0.7] });
    await page.getByRole("tooltip").waitFor();
    await pad.hold(page, {});
    await pad.tap(page, "B", "RB", "RB");
    assertMatch(await page.getByRole("tooltip").innerText(), /danger/);
    const before = await clock();
    await pad.play(page, "A");
    assertNotEquals(await clock(), before);
  });

  await t.step("a key puts the legend away", async () => {
    assert(await pad.legendOf(page).isVisible());
    await page.keyboard.press("Shift");
    await pad.legendOf(page).waitFor({ state: "detached" });
  });
  assertEquals(tab.faults, []);
});
