import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import * as player from "../../tools/browser/player.ts";
import { townBeyondFoes } from "../../tools/browser/scout.ts";
import { visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";

Deno.test("the page", async (t) => {
  await using site = await hostSite({ hurried: false });
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const place = () => player.textOf(page, "Time and place");
  const town = player.onContinent(townBeyondFoes(content, SEED));
  /** The level that the opening gives is offered after it, and put off. */
  const restAnHour = () => player.type(page, "r", "s", "Escape");
  await player.quickStart(page);

  await t.step("a drag pans and never commands, and a click walks", async () => {
    const before = await place();
    await page.mouse.move(900, 360);
    await page.mouse.down();
    await page.mouse.move(700, 360, { steps: 4 });
    await page.mouse.up();
    await player.type(page, "Home");
    assertEquals(await place(), before);
    await player.click(page, { x: 640 + 7 * 40, y: 360 });
    assertStringIncludes(await place(), "8:01");
  });

  await t.step("a reload straight after a walk, with no manual save, continues from the same place", async () => {
    const before = await place();
    await player.type(page, "a", "d", "a", "d", "a", "d");
    const walked = await place();
    assertNotEquals(walked, before);
    await page.reload();
    await player.press(page, "Continue");
    await player.settle(page);
    assertEquals(await place(), walked);
  });

  await t.step("a dropped item lies there to be taken again", async () => {
    await player.type(page, "i");
    await player.press(page, "Tinderbox");
    await player.press(page, "Drop: Tinderbox");
    await player.type(page, "i", "f");
    assertMatch(await player.logOf(page), /drops Tinderbox\.\s+\w+ takes Tinderbox\./);
  });

  await t.step("an exported save is imported, and a damaged one is refused with the game kept", async () => {
    await player.type(page, "Escape");
    const [download] = await Promise.all([page.waitForEvent("download"), player.press(page, "Export")]);
    const [bytes, exported] = [await Deno.readFile(await download.path()), await place()];
    await player.type(page, "Escape");
    await restAnHour();
    await player.type(page, "Escape");
    assertNotEquals(await place(), exported);
    await player.press(page, "Load");
    const file = await Deno.makeTempFile({ suffix: ".trps" });
    await Deno.writeFile(file, bytes.subarray(0, -100));
    await page.getByLabel("Import a .trps file").setInputFiles(file);
    assertStringIncludes(await page.getByRole("alert").innerText(), "damaged");
    await Deno.writeFile(file, bytes);
    await page.getByLabel("Import a .trps file").setInputFiles(file);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await Deno.remove(file);
    assertEquals(await place(), exported);
  });

  await t.step("the autosave that was newer than the import is kept", async () => {
    await player.type(page, "Escape");
    await player.press(page, "Load");
    await page.getByRole("button", { name: /^Autosave before loading .*9:0/ }).waitFor();
    await player.type(page, "Escape");
  });

  await t.step("a save is overwritten or deleted only when the player agrees", async () => {
    const slot = (time: string) => page.getByRole("button", { name: new RegExp(`^Slot 1 .*Day 1, ${time}:`) });
    const choose = async (...names: (string | RegExp)[]) => {
      await player.type(page, "Escape");
      for (const name of names) await player.press(page, name);
    };
    await player.save(page, 1);
    await restAnHour();
    await choose("Save", /^Slot 1 /, "Keep it");
    await slot("8").click();
    await player.press(page, "Overwrite");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await choose("Load");
    const remove = page.getByRole("listitem").filter({ has: slot("9") }).getByRole("button", { name: "Delete Slot 1" });
    await remove.click();
    await player.press(page, "Keep it");
    await remove.click();
    await page.getByRole("dialog", { name: "Delete this save for good?" }).getByRole("button", { name: "Delete" })
      .click();
    await slot("9").waitFor({ state: "detached" });
    await player.type(page, "Escape");
  });

  await t.step("Esc halts a journey, and G takes it up again", async () => {
    await player.type(page, "m");
    await page.mouse.click(town.x, town.y);
    await page.getByRole("button", { name: "Halt" }).waitFor();
    await player.type(page, "Escape");
    assertMatch(await player.logOf(page), /You halt\.\s*$/);
    await player.type(page, "g");
    assertStringIncludes(await player.logOf(page), "Danger in sight");
  });

  await t.step("when storage refuses a save, leaving asks first", async () => {
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("The disk is full.", "QuotaExceededError");
      };
    });
    await player.type(page, "x", "Escape");
    await player.press(page, "Title");
    await player.press(page, "Stay");
    assert(await page.getByRole("button", { name: "Resume" }).isVisible());
    await player.press(page, "Title");
    await player.press(page, "Leave anyway");
    await page.getByRole("button", { name: "Quick start" }).waitFor();
  });

  assertEquals(tab.faults, []);
});
