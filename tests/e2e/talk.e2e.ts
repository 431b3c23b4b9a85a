import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { distance } from "../../core/math/grid.ts";
import { observe } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import * as town from "../../tools/browser/townsfolk.ts";
import { visit } from "../../tools/browser/visit.ts";
import { present } from "../support/present.ts";
import { hostSite, SEED } from "./dist.ts";
import { exported } from "./in_town.ts";

Deno.test("townspeople are found and talked to", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const panel = town.talkPanel(page);
  const topics = panel.getByRole("region", { name: "Topics" });
  await player.press(page, "Quick start");
  const thought = await page.getByRole("note", { name: "Thoughts" }).locator("p").innerText();
  assertStringIncludes(await player.logOf(page), thought.replace(/^Of .+\n/, ""));
  await player.skipLessons(page);
  const game = await exported(page);
  const { hero, creatures } = observe(game);
  const stranger = present(creatures.find(({ doing, at }) => {
    return doing === "working" && distance(hero.at, at) > 3 && Math.abs(hero.at.x - at.x) < 10 &&
      Math.abs(hero.at.y - at.y) < 5;
  }));
  const { name } = present(game.census.person(stranger.id));

  await t.step("a click walks up to a stranger, who has no name until they give it", async () => {
    const { x, y } = town.onStreet(page, game, stranger.id);
    await page.mouse.move(x, y);
    const tip = await page.getByRole("tooltip").textContent();
    assert(tip?.includes(stranger.title) && !tip.includes(name), String(tip));
    await town.talkTo(page, game, stranger.id);
    assertEquals(await panel.getAttribute("aria-label"), name);
  });

  await t.step("a topic is raised by its number, and another from Ask about", async () => {
    const prompt = await topics.locator("button > span").first().innerText();
    await player.type(page, "1");
    assertStringIncludes(await town.transcriptOf(page), prompt.trim());
    await player.type(page, "a");
    await page.keyboard.type("millhaven");
    const asked = await panel.locator(".topic button > span").first().innerText();
    await player.type(page, "Enter");
    const transcript = await town.transcriptOf(page);
    assertMatch(transcript.split(asked.trim())[1] ?? "", /“.+”/);
  });

  await t.step("a check shows its odds, and what its DC is made of", async () => {
    await player.press(page, "Ask about");
    await panel.getByRole("button", { name: / DC \d+.* \d+%$/ }).first().hover();
    assertMatch(await page.getByRole("tooltip").innerText(), /Base\s+\d+[^]*Total\s+\d+[^]*skills? of [A-Z]{3}/);
    await player.press(page, "Back");
  });

  await t.step("a reload in the middle of the talk opens it as it was", async () => {
    const shown = () => panel.locator("> :not(.voice)").allInnerTexts();
    const before = await shown();
    await page.reload();
    await player.press(page, /^Continue/);
    await panel.waitFor();
    await player.settle(page);
    assertEquals(await shown(), before);
  });

  await t.step("their parting words are a bubble, and V examines them", async () => {
    await player.press(page, "Leave");
    await page.locator(".bubbles p", { hasText: name }).waitFor();
    await page.mouse.move(0, 0);
    await player.type(page, "v");
    await page.locator("dialog.person").waitFor();
    assertMatch(await player.logOf(page), /You look over/);
    await player.type(page, "v");
  });

  await t.step("Go to leads to the smith, who trades in the middle of a talk", async () => {
    await town.goTo(page, "smithy");
    const inside = await exported(page);
    const smith = present(observe(inside).creatures.find(({ title }) => title.endsWith(" smith")));
    await town.talkTo(page, inside, smith.id);
    await player.type(page, "b");
    await page.getByRole("region", { name: "Wares" }).waitFor();
    await player.type(page, "Escape");
    await panel.waitFor();
    await player.type(page, "Escape");
  });

  await t.step("and back to the first of them, by name", async () => {
    await town.goTo(page, name);
    assertEquals(await panel.getAttribute("aria-label"), name);
    await player.type(page, "Escape", "f");
    await panel.waitFor();
  });

  assertEquals(tab.faults, []);
});
