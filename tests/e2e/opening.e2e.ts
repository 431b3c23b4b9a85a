import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import * as player from "../../tools/browser/player.ts";
import { talkPanel, transcriptOf } from "../../tools/browser/townsfolk.ts";
import { visit } from "../../tools/browser/visit.ts";
import { hostSite, SEED } from "./dist.ts";

const ORIGINS = [
  { origin: "Detective", friend: "Sera", question: /Can a Nose be wrong/, challenge: /That flask is evidence/ },
];

async function begin(page: Page, origin: string): Promise<void> {
  await player.press(page, "New game");
  await player.press(page, "Origin");
  await page.getByRole("radio", { name: origin, exact: true }).check();
  await player.press(page, "Name");
  await player.press(page, "Begin");
  await player.settle(page);
  await player.setPace(page, "instant");
}

async function choose(page: Page, ...buttons: (string | RegExp)[]): Promise<void> {
  for (const button of buttons) {
    await player.press(page, button);
    await player.settle(page);
  }
}

Deno.test("the first ten minutes", async (t) => {
  await using site = await hostSite();
  for (const { origin, friend, question, challenge } of ORIGINS) {
    await t.step(`as the ${origin}, doing what the hints say`, async () => {
      await using tab = await visit(site, SEED);
      const { page } = tab;
      const hint = page.getByRole("note", { name: "Hint" });
      const hinted = (words: string | RegExp) => hint.getByText(words).waitFor();
      await begin(page, origin);
      assertMatch(
        await page.getByLabel("Your story").innerText(),
        new RegExp(`nine days[^]*${friend}[^]*Skip the lessons`),
      );
      await hinted(`Click ${friend}`);
      await choose(page, "Go there", question);
      assertStringIncludes(await transcriptOf(page), "salve");
      await player.type(page, "Escape");

      await choose(page, /Pick up the washing/, "Go on");
      assertStringIncludes(await player.textOf(page, "Party"), "Brannoch");
      await hinted("shows the trails");
      assertEquals(await page.getByRole("button", { name: "Go there" }).count(), 0);
      await player.type(page, "n");
      await hinted("lists the scents");
      await player.type(page, "3");
      await choose(page, "Track Odo Pell");

      await hinted("A stranger has heard of you");
      await player.type(page, "t");
      await talkPanel(page).waitFor();
      assertStringIncludes(await transcriptOf(page), "Mab Pell's washing");
      await choose(page, /Who told you\?/);
      await player.type(page, "Escape");

      await choose(page, "Track", challenge, "To the fight");
      await hinted("closes in and attacks");
      await player.fightItOut(page);
      assertMatch(await player.logOf(page), /surrenders/);
      await choose(page, "Carry on", /Copy the two rings/);
      await hinted("the whole continent");
      await player.type(page, "m");
      await page.getByText("Click anywhere to travel there").waitFor();
      await player.type(page, "m");
      assertEquals(await hint.count(), 0);
      assertStringIncludes(await player.logOf(page), "Completed: Out of Place");
      assertEquals(tab.faults, []);
    });
  }
});
