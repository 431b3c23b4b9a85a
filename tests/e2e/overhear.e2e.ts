import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { distance } from "../../core/math/grid.ts";
import { advance } from "../../core/play/advance.ts";
import { knowledgeOf } from "../../core/society/knowledge/beliefs.ts";
import { siteOf } from "../../core/society/knowledge/words.ts";
import { sendAlong } from "../../core/society/people/detours.ts";
import { PARTY } from "../../core/society/society.ts";
import { calendar, HOUR, MINUTE } from "../../core/world/clock.ts";
import { observe, saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import * as town from "../../tools/browser/townsfolk.ts";
import { visit } from "../../tools/browser/visit.ts";
import { aloneWith, enter } from "../core/play/law/scenes.ts";
import { beside, startGame } from "../support/games.ts";
import { present } from "../support/present.ts";
import { hostSite, SEED } from "./dist.ts";
import { exported, resume } from "./in_town.ts";

async function choose(page: Page, option: RegExp): Promise<void> {
  await player.type(page, "y");
  await player.press(page, option);
}

async function hourOf(page: Page): Promise<number> {
  return Number(present((await player.textOf(page, "Time and place")).match(/(\d+):\d\d/))[1]);
}

Deno.test("an evening in the tavern", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;

  await t.step("a passer-by is followed", async () => {
    const [game, walker] = aloneWith();
    const from = observe(game).hero.at;
    sendAlong(game, walker, Array.from({ length: 12 }, (_, step) => beside(game, step + 1, 0)), "idling", HOUR);
    await player.importSave(page, saveGame(game));
    await choose(page, /Walking, .* unnoticed/);
    await player.settle(page);
    assertMatch(await player.logOf(page), /has stopped|has gone indoors|the slip|looks back/);
    assert(distance(from, observe(await exported(page)).hero.at) > 0);
  });

  await t.step("Esc stops a wait where it has got to", async () => {
    const game = startGame();
    enter(game, "tavern");
    await resume(page, game);
    await choose(page, /^Until dawn/);
    await page.getByRole("button", { name: "Stop", exact: true }).waitFor();
    await player.type(page, "Escape");
    const { clock } = (await exported(page)).state;
    assert(clock < 29 * HOUR && calendar(clock).hour === await hourOf(page));
  });

  await t.step("a wait lasts until evening", async () => {
    const game = startGame();
    advance(game, 18 * HOUR - 4 * MINUTE - game.state.clock);
    enter(game, "tavern");
    await resume(page, game);
    await player.repeatWhile(async () => await hourOf(page) < 18, async () => {
      await choose(page, /^Until evening/);
      await player.settle(page);
    });
    assertMatch(await player.textOf(page, "Time and place"), /18:00/);
  });

  await t.step("a place heard of by listening can be asked about", async () => {
    const { clock } = (await exported(page)).state;
    const isUnheard = async () => !/Journal: [^\n]*\s*Overheard[^\n]*marked on the map/.test(await sinceListening());
    const sinceListening = async () => (await player.logOf(page)).split("The time passes.").at(-1)!;
    await player.repeatWhile(isUnheard, () => player.type(page, "y", "l"));
    const game = await exported(page);
    const { fact, belief } = present(
      knowledgeOf(game, PARTY).find(({ fact, belief }) =>
        belief.how === "overheard" && belief.since > clock && fact.site
      ),
    );
    const { name } = present(siteOf(game, fact));
    assertMatch(await sinceListening(), new RegExp(`“.*${name}.*”`));

    const { hero, creatures } = observe(game);
    const [drinker] = creatures.filter(({ id, doing }) => doing === "drinking" && id !== belief.from)
      .sort((a, b) => distance(hero.at, a.at) - distance(hero.at, b.at));
    await town.talkTo(page, game, present(drinker).id);
    const before = await town.transcriptOf(page);
    await town.raise(page, name);
    const added = (await town.transcriptOf(page)).slice(before.length);
    assertStringIncludes(added, name);
    assertMatch(added, /“.+”/);
  });

  assertEquals(tab.faults, []);
});
