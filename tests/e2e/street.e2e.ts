import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { advance } from "../../core/play/advance.ts";
import { landBounds } from "../../game/render/land_bounds.ts";
import { observeCarriers, observeDestinations, type Point } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import * as town from "../../tools/browser/townsfolk.ts";
import { visit, WINDOW } from "../../tools/browser/visit.ts";
import { aloneWith, civilians, enter, stand } from "../core/play/law/scenes.ts";
import { beside, startGame, teleport } from "../support/games.ts";
import { callOn, hear, knowerOf } from "../support/journal.ts";
import { present } from "../support/present.ts";
import { skipTo } from "../support/townsfolk.ts";
import { hostSite, SEED } from "./dist.ts";
import { resume } from "./in_town.ts";

Deno.test("the street tells a new player what they need", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const dialog = page.getByRole("dialog");

  await t.step("the opening stays while the hero walks, until it is dismissed", async () => {
    const card = page.getByRole("complementary", { name: "Your story" });
    await player.press(page, "Quick start");
    await player.settle(page);
    await player.type(page, "w", "s", "w", "s", "w", "s");
    assertStringIncludes(await player.textOf(page, "Time and place"), "8:01");
    assertStringIncludes(await card.innerText(), "Kael Davan, who got you the work");
    await player.type(page, "Enter");
    assertFalse(await card.isVisible());
  });

  await t.step("a digit picks from a shelf, and a crime is aimed at whoever was talked to", async () => {
    const [game] = aloneWith();
    const further = stand(game, present(civilians(game)[1]), beside(game, -2, 0));
    await resume(page, game);
    await town.talkTo(page, game, further.id);
    await player.type(page, "a");
    const second = await dialog.locator("[aria-keyshortcuts='2'] > span").innerText();
    await player.type(page, "2");
    assertStringIncludes(await town.transcriptOf(page), second.trim());
    await player.press(page, "Leave");
    await player.type(page, "1");
    assert(await dialog.getByRole("button", { name: `Pick a pocket: ${further.name}` }).isVisible());
  });

  await t.step("a shut shop says so, and so does a search for someone who has gone", async () => {
    const game = startGame();
    const gone = stand(game, present(civilians(game)[0]), beside(game, 1, 0));
    callOn(game, gone);
    skipTo(game, 23);
    stand(game, gone, beside(game, 200, 0));
    enter(game, "smithy");
    assert(observeDestinations(game)?.people.some(({ id, search }) => id === gone.id && search));
    await resume(page, game);
    assertMatch(await page.getByRole("button", { name: "Trade", disabled: true }).innerText(), /The sign says/);
    await player.type(page, "u");
    assertMatch(await dialog.getByRole("button", { name: /smithy/i }).first().innerText(), /Shut until \d+:00/);
    await player.type(page, "Escape");
    await town.goTo(page, gone.name);
    assertStringIncludes(await page.getByRole("status").innerText(), `You do not find ${gone.name}`);
  });

  await t.step("the map says what a carrier is, and when they bring news to a town", async () => {
    const game = startGame();
    hear(game, ...knowerOf(game, "carrier"));
    const next = () => present(observeCarriers(game)[0]);
    const { name, runs } = next();
    const run = present(runs.find(({ leaves }) => leaves > game.state.clock));
    teleport(game, present(game.world.settlements.find(({ name }) => name === run.from)));
    const tipAt = async (tile: Point): Promise<string> => {
      const { x, y } = player.onContinent({ ...tile, bounds: landBounds(game.world) });
      await page.mouse.move(x, y);
      return await page.getByRole("tooltip").innerText();
    };
    const showMap = async (): Promise<void> => {
      await resume(page, game);
      await page.mouse.move(WINDOW.width / 2, WINDOW.height / 2);
      await player.zoom(page, -10);
    };
    await showMap();
    assertMatch(await tipAt(run.goal), new RegExp(`You would arrive at [^]*${name} next brings news from ${run.from}`));
    advance(game, Math.round((run.leaves + run.due) / 2) - game.state.clock);
    await showMap();
    assertStringIncludes(await tipAt(next().at), `${name}, a carrier`);
  });

  assertEquals(tab.faults, []);
});
