import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { midSentence } from "../../core/rules/words.ts";
import { saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { visit, WINDOW } from "../../tools/browser/visit.ts";
import { settle, startGame } from "../support/games.ts";
import { fillJournal, hear, knowerOf, startBlank } from "../support/journal.ts";
import { present } from "../support/present.ts";
import { hostSite, SEED } from "./dist.ts";

Deno.test("the journal", async ({ step }) => {
  await using site = await hostSite();

  await step("appears with its first entry, which stays read through a reload", async () => {
    await using tab = await visit(site, SEED);
    const { page } = tab;
    const button = page.getByRole("button", { name: "Journal" });
    const game = startBlank();
    await player.importSave(page, saveGame(game));
    assertFalse(await button.isVisible());

    hear(game, ...knowerOf(game, "tie"));
    settle(game);
    await page.reload();
    await player.importSave(page, saveGame(game));
    assertMatch(await button.innerText(), /\d new/);
    await player.type(page, "j");
    assertMatch(await page.getByRole("region", { name: "Entries" }).innerText(), /New .*\s+likely, 80%\s+Told by/);
    await player.type(page, "j");
    await player.save(page, 1);
    await page.reload();
    await player.press(page, /^Continue/);
    assertFalse((await button.innerText()).includes("new"));
    assertEquals(tab.faults, []);
  });

  await step("walks the party to someone whom it knows, and opens from the talk", async () => {
    await using tab = await visit(site, SEED);
    const { page } = tab;
    await player.quickStart(page);
    await player.type(page, "j");
    await player.press(page, "People");
    await player.press(page, /^Kael Davan/);
    await player.press(page, "Go and talk");
    const talk = page.getByRole("dialog", { name: "Kael Davan" });
    await talk.waitFor();
    await player.type(page, "j");
    assertMatch(await page.getByRole("region", { name: "Kael Davan" }).innerText(), /Last spoken to\s+Friendly/);
    await player.type(page, "j");
    await talk.waitFor();
    await player.type(page, "j");
    await player.press(page, "Show on map");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assertEquals(tab.faults, []);
  });

  await step("shows a rumour on the map, where a click sets out for it", async () => {
    await using tab = await visit(site, SEED);
    const { page } = tab;
    const game = startGame();
    const [teller, rumour] = knowerOf(game, "site");
    const { name } = present(game.world.sites.find(({ id }) => id === rumour.site));
    hear(game, teller, rumour);
    settle(game);
    await player.importSave(page, saveGame(game));
    await player.type(page, "j");
    await player.press(page, "Show on map");
    await player.settle(page);
    const middle = { x: WINDOW.width / 2, y: WINDOW.height / 2 };
    await page.mouse.move(middle.x, middle.y);
    const tip = await page.getByRole("tooltip").innerText();
    for (const words of [name, "Rumoured"]) assertStringIncludes(tip, words);
    await player.click(page, middle);
    assertStringIncludes(await player.logOf(page), `You make out ${midSentence(name)}`);
    assertEquals(tab.faults, []);
  });

  await step("when full is searched, and its board followed to a contradiction by keys", async () => {
    await using tab = await visit(site, SEED);
    const { page } = tab;
    const game = startGame();
    fillJournal(game, 24);
    await player.importSave(page, saveGame(game));
    await player.type(page, "j");
    const rows = page.getByRole("region", { name: "Entries" }).getByRole("listitem");
    assert(await rows.count() > 300);
    await page.getByRole("textbox").pressSequentially("silver ladle j1");
    assertEquals(await rows.count(), 0);
    await page.getByRole("textbox").fill("silver ladle");
    assertEquals(await rows.count(), 2);

    await rows.first().getByRole("button", { name: "Board" }).click();
    const cards = page.getByRole("group", { name: "Cards" });
    const centre = () => cards.locator("[aria-current=true]").innerText();
    await cards.getByRole("heading", { name: "These cannot both be so" }).waitFor();
    assertStringIncludes(await centre(), "Your own lie");
    await player.type(page, "ArrowRight", "Enter");
    assertStringIncludes(await centre(), "You stole a silver ladle");
    await player.type(page, "Backspace");
    assertStringIncludes(await centre(), "Your own lie");

    await player.type(page, "4");
    assertMatch(
      await page.getByRole("region", { name: "Stories about you" }).innerText(),
      /Told you.*Passed it on.*Ask next.*Untraced/s,
    );
    await player.type(page, "5");
    assertMatch(
      await page.getByRole("region", { name: "Reputation" }).innerText(),
      /Millhaven\s+Wary −20\s+10% dearer\s+Today/,
    );
    assertEquals(tab.faults, []);
  });
});
