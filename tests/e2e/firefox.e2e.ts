/// <reference lib="dom" />
import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { loadGame, saveGame, stateHash } from "../../mod.ts";
import { type Firefox, launchFirefox } from "../../tools/browser/firefox.ts";
import * as player from "../../tools/browser/player.ts";
import { stagedFight } from "../../tools/browser/staged_fight.ts";
import { type Host, visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";
import { beginByPad } from "./gamepad_opening.ts";
import { exported, exportedFile } from "./in_town.ts";

/** Wins the fight and walks a few steps. */
async function playOn(page: Page) {
  await player.fightItOut(page);
  await player.press(page, "Carry on");
  await player.settle(page);
  for (const code of ["KeyA", "KeyA", "KeyW"]) {
    // A key that a slow driver lets go of late is a held key, which walks further in one browser than in the other.
    await page.evaluate((code) => {
      for (const type of ["keydown", "keyup"]) {
        document.activeElement!.dispatchEvent(
          new KeyboardEvent(type, { code, key: code.at(-1)!.toLowerCase(), bubbles: true }),
        );
      }
    }, code);
    await player.settle(page);
  }
}

async function carryOver(site: Host, firefox: Firefox) {
  await using first = await visit(site, SEED);
  await using second = await visit({ ...site, browser: firefox.browser }, SEED);

  await player.importSave(first.page, saveGame(stagedFight(content, SEED, { level: 7 })));
  await player.setPace(first.page, "instant");
  await player.engage(first.page);
  const bytes = await exportedFile(first.page);
  await player.importSave(second.page, bytes);
  await player.setPace(second.page, "instant");
  assert(await player.isFighting(second.page));

  await Promise.all([playOn(first.page), playOn(second.page)]);
  const inChromium = await exported(first.page);
  await player.type(second.page, "Escape");
  const inFirefox = loadGame(await firefox.downloaded(() => player.press(second.page, "Export")), content);
  assertEquals(inFirefox.state, inChromium.state);
  assertEquals(stateHash(inFirefox), stateHash(inChromium));
  assertEquals(inFirefox.state.fight, null);
  assert(inFirefox.state.clock > loadGame(bytes, content).state.clock);
  assertEquals([...first.faults, ...second.faults], []);
}

Deno.test("in Firefox", async (t) => {
  await using site = await hostSite();
  await using firefox = await launchFirefox();
  await t.step("the opening is played by gamepad, as far as the first companion", async () => {
    await using tab = await visit({ ...site, browser: firefox.browser }, SEED);
    await beginByPad(tab.page);
    assertEquals(tab.faults, []);
  });
  await t.step("a save exported from Chromium in mid-fight plays on to the same state", () => carryOver(site, firefox));
});
