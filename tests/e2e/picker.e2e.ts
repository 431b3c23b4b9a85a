/// <reference lib="dom" />
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { takeStock } from "../../core/play/apply.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { keep, removeForGood } from "../../core/play/surroundings/creatures.ts";
import { LENGTH_BYTES } from "../../game/saves/encode.ts";
import { SAVE_VERSION } from "../../game/saves/header.ts";
import { MANUAL_SLOTS } from "../../game/saves/slots.ts";
import { saveGame, stateHash } from "../../mod.ts";
import { stagedFight } from "../../tools/browser/staged_fight.ts";
import { visit, WINDOW } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";
import { exported } from "./in_town.ts";
import * as player from "../../tools/browser/player.ts";

const NAME = '<b>Mine</b> & "yours"';
/** The key of each panel that opens in a fight. */
const PANELS = ["i", "k", "p", "v", "?", "Escape"];

/** A strong hero, and one wounded outlaw. */
function shortFight(): Uint8Array {
  const game = stagedFight(content, SEED, { level: 20, alone: true });
  const outlaws = sceneOf(game).creatures.filter(({ side }) => side === "hostile");
  for (const outlaw of outlaws) {
    if (outlaw.id === "outlaw:0") keep(game, Object.assign(outlaw, { hp: 14 }));
    else removeForGood(game, outlaw);
  }
  takeStock(game);
  return saveGame(game);
}

/** Puts a row straight into the browser's storage, as a fault or a later version of the game would. */
async function plant(page: Page, slot: string, header: unknown, bytes: Uint8Array): Promise<void> {
  await page.evaluate(async ({ slot, header, text }) => {
    const opening = indexedDB.open("theriapolis");
    await new Promise((done) => opening.onsuccess = done);
    const write = opening.result.transaction(["headers", "files"], "readwrite");
    write.objectStore("headers").put({ slot, header });
    write.objectStore("files").put(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)), slot);
    await new Promise((done) => write.oncomplete = done);
    opening.result.close();
  }, { slot, header, text: bytes.toBase64() });
}

async function downloaded(page: Page, button: string): Promise<Uint8Array> {
  const [download] = await Promise.all([page.waitForEvent("download"), player.press(page, button)]);
  return await Deno.readFile(await download.path());
}

async function drop(page: Page, target: string, bytes: Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], "dropped.trps"));
    return carried;
  }, bytes.toBase64());
  await page.dispatchEvent(target, "drop", { dataTransfer });
}

Deno.test("the lists of saves", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const start = shortFight();
  const card = (name: RegExp) => page.getByRole("button", { name });
  const focused = () => page.locator(":focus").innerText();
  const keys = async (...all: string[]) => {
    for (const key of all) await page.keyboard.press(key);
  };
  const closed = () => page.getByRole("dialog").waitFor({ state: "detached" });

  await t.step("a file dropped on the title is opened, and a bad one on the pause menu is named", async () => {
    await drop(page, "main", start);
    await player.settle(page);
    await keys("Escape");
    await drop(page, "dialog", start.subarray(0, 2000));
    assertMatch(await page.getByRole("alert").innerText(), /“dropped\.trps” cannot be imported.*damaged/);
    await keys("Escape");
  });

  await t.step("by keys alone, a save is made under a name that stays text, and renamed", async () => {
    await keys("Escape", "Tab", "Enter");
    await page.locator(".slot:focus").waitFor();
    await keys("ArrowDown", "ArrowRight");
    assertMatch(await focused(), /Slot 4/);
    await page.getByRole("textbox").fill(NAME);
    await keys("Enter");
    await closed();
    await keys("Escape", "Tab", "Tab", "Enter");
    await page.locator(".slot:focus").waitFor();
    assertStringIncludes(await focused(), NAME);
    await keys("Tab", "Enter");
    await page.getByRole("textbox").fill(" ");
    await keys("Enter");
    await card(/^Slot 1 .* in the morning Grev · Day 1, 8:00 .*min played/).waitFor();
  });

  await t.step("its thumbnail is of the wood round the hero, and its card fits a phone", async () => {
    const picture = card(/^Slot 1 /).locator("canvas");
    const [red, green, blue] = await picture.evaluate((canvas: HTMLCanvasElement) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
      pen.imageSmoothingQuality = "high";
      pen.drawImage(canvas, 0, 0, 1, 1);
      return [...pen.getImageData(0, 0, 1, 1).data];
    });
    assert(green > red && green > blue, `${[red, green, blue]}`);
    await page.setViewportSize({ width: 390, height: 844 });
    assert(await page.locator(".save-list").evaluate((list) => list.scrollWidth <= list.clientWidth));
    await page.setViewportSize(WINDOW);
  });

  await t.step("the newest save is damaged, or from a newer version", async () => {
    const sound = await downloaded(page, "Export Slot 1");
    const length = new DataView(sound.buffer).getUint32(0, true);
    const text = new TextDecoder().decode(sound.subarray(LENGTH_BYTES, LENGTH_BYTES + length));
    const header = JSON.parse(text);
    const later = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();
    const damaged = sound.slice(0, -50);
    const newer = sound.slice();
    const version = SAVE_VERSION + 1;
    newer.set(new TextEncoder().encode(text.replace(/"version":\d/, `"version":${version}`)), LENGTH_BYTES);
    await plant(page, "slot 2", { ...header, savedAt: later(1) }, damaged);
    await plant(page, "slot 3", { version, savedAt: later(2), playerName: { given: "Grev" } }, newer);
    await plant(page, "slot 4", null, damaged);
    await page.reload();

    await player.press(page, "Continue");
    await page.getByRole("alert").filter({ hasText: /Slot 3.*from a newer version/ }).waitFor();
    assertEquals(await downloaded(page, "Export the unopened save"), newer);
    await player.press(page, "Load the one before");
    await page.getByRole("alert").filter({ hasText: /Grev's Slot 2, “.* in the morning”.*damaged/ }).waitFor();
    await keys("Escape");
    await card(/^Slot 3 From a newer version/).waitFor();
    await card(/^Slot 4 Damaged/).waitFor();
    assertEquals(await downloaded(page, "Export Slot 2"), damaged);
    await card(/^Slot 2 /).click();
    await player.press(page, "Load the one before");
    await player.settle(page);
  });

  await t.step("a playthrough is deleted only when the player has seen its saves and agrees", async () => {
    await keys("Escape");
    await player.press(page, "Load");
    await player.press(page, "Delete this playthrough");
    const question = page.getByRole("dialog", { name: "Delete 2 saves of Unknown hero?" });
    assertMatch(await question.innerText(), /Slot 3[^]*Slot 4/);
    await question.getByRole("button", { name: "Delete" }).click();
    await page.getByRole("heading", { name: "Unknown hero", exact: true }).waitFor({ state: "detached" });
    await player.press(page, "Delete Slot 2");
    await player.press(page, "Delete");
    await card(/^Slot 2 /).waitFor({ state: "detached" });
    await keys("Escape");
  });

  await t.step("saving, reloading and opening every panel after each command leaves a fight as it was", async () => {
    // Each reload has the whole window to paint.
    await page.setViewportSize({ width: 640, height: 480 });
    async function fight(between: () => Promise<void>): Promise<{ commands: number; log: string; hash: string }> {
      await page.reload();
      await player.importSave(page, start);
      await player.engage(page);
      let commands = 0;
      await player.repeatWhile(() => player.isFighting(page), async () => {
        await between();
        await player.type(page, commands++ % 2 ? "Space" : "f");
      });
      await player.press(page, "Carry on");
      return { commands, log: await player.logOf(page), hash: stateHash(await exported(page)) };
    }
    const unbroken = await fight(() => Promise.resolve());
    assert(unbroken.commands >= 2 && unbroken.commands < MANUAL_SLOTS, "Stage a fight of a few commands.");
    let slot = 2;
    const broken = await fight(async () => {
      await player.save(page, slot++);
      await page.reload();
      await player.press(page, "Continue");
      await player.settle(page);
      for (const key of PANELS) {
        if (key === "v") await keys("t");
        await keys(key);
        await page.getByRole("dialog").waitFor();
        await keys("Escape");
        await closed();
      }
    });
    assertEquals(broken, unbroken);
  });

  assertEquals(tab.faults, []);
});
