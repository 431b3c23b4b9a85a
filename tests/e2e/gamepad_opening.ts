/** The opening by gamepad alone, in two parts, so that a slower browser can play the first. */
import { assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import * as pad from "../../tools/browser/gamepad.ts";
import * as player from "../../tools/browser/player.ts";
import { talkPanel, transcriptOf } from "../../tools/browser/townsfolk.ts";

export function hinted(page: Page, words: string | RegExp): Promise<void> {
  return page.getByRole("note", { name: "Hint" }).getByText(words).waitFor();
}

/** From the title, through the making of a Smuggler called Hg, to the first companion. */
export async function beginByPad(page: Page): Promise<void> {
  await pad.plugIn(page);
  await pad.choose(page, "New game");
  await page.getByRole("navigation", { name: "Steps" }).waitFor();
  await pad.cycleTo(page, page.getByRole("form", { name: "Origin" }));
  await pad.choose(page, page.getByRole("radio", { name: "Smuggler", exact: true }));
  await pad.cycleTo(page, page.getByRole("form", { name: "Name" }));
  await pad.tap(page, "A", "Right", "A", "A", "X", "Left", "A", "Start", "Start");
  await player.settle(page);
  assertStringIncludes(await player.textOf(page, "Party"), "Hg");

  await hinted(page, "Pick out Kael");
  await pad.cycleTo(page, page.getByRole("tooltip").getByText("Kael"));
  assertStringIncludes(await page.getByRole("tooltip").innerText(), "A to talk · R3 to");
  await pad.tap(page, "A");
  await talkPanel(page).waitFor();
  await pad.choose(page, /Have they let him out/);
  assertStringIncludes(await transcriptOf(page), "salve");
  await pad.play(page, "B");
  await pad.chooseOnBar(page, /Pick up the washing/);
  await pad.choose(page, "Go on");
  await player.settle(page);
  assertStringIncludes(await player.textOf(page, "Party"), "Brannoch");
}
