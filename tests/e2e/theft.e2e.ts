import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { advance } from "../../core/play/advance.ts";
import { chainOf } from "../../core/society/knowledge/beliefs.ts";
import { reputationIn } from "../../core/society/standing.ts";
import { DAY, HOUR } from "../../core/world/clock.ts";
import type { Game } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { civilians, enter, inAHome, inTheRoom, isForward, stand, underArrest } from "../core/play/law/scenes.ts";
import { reloaded } from "../support/games.ts";
import { present } from "../support/present.ts";
import { CAPITAL, holders } from "../support/townsfolk.ts";
import { hostSite, SEED } from "./dist.ts";
import { exported, resume } from "./in_town.ts";

/** What a town's smith says of the party's name, if anything. */
async function surchargeIn(page: Page, game: Game, town: string): Promise<string | undefined> {
  const visiting = reloaded(game);
  enter(visiting, "smithy", town);
  await resume(page, visiting);
  await player.type(page, "b");
  const shop = page.getByRole("dialog");
  await shop.getByRole("region", { name: "Wares" }).waitFor();
  return (await shop.innerText()).match(/Your name in this town: prices (\S+%)/)?.[1];
}

Deno.test("a theft is known only as far as its news has gone", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const dialog = page.getByRole("dialog");

  await t.step("steal unseen, and nothing follows a day later", async () => {
    await resume(page, inAHome().game);
    await player.type(page, "f");
    assertStringIncludes(await dialog.innerText(), "You see nobody watching");
    await player.type(page, "f", "Enter");
    assert(!/stole/.test(await player.logOf(page)), "A key pressed again is no theft.");
    await player.type(page, "f");
    await player.press(page, /^Steal by stealth/);
    await player.settle(page);
    assertMatch(await player.logOf(page), /You stole .*\s+Nobody saw/);
    const game = await exported(page);
    enter(game, "temple");
    advance(game, DAY);
    assertEquals(await surchargeIn(page, game, CAPITAL), undefined);
    enter(game, "watch");
    await resume(page, game);
    await player.press(page, "Ask the watch");
    await player.settle(page);
    assertStringIncludes(await player.logOf(page), "has nothing against you");
  });

  await t.step("steal seen, and prices rise here first, and in the next town only after a traveller", async () => {
    const staged = inAHome().game;
    stand(staged, civilians(staged, isForward)[0]!, inTheRoom(staged));
    await resume(page, staged);
    await player.type(page, "f");
    assertStringIncludes(await dialog.innerText(), "Watching you");
    await player.press(page, /^Steal openly/);
    await player.settle(page);
    assertMatch(await player.logOf(page), /You stole .*\s+Seen by/);
    const game = await exported(page);
    const theft = present(Object.values(game.state.society.news).find(({ fact }) => fact.kind === "theft")).fact;
    assertEquals(await surchargeIn(page, game, CAPITAL), undefined);

    enter(game, "temple");
    advance(game, 2 * HOUR);
    const later = reloaded(game);
    advance(later, 4 * DAY);
    const { id: next } = present(
      later.world.settlements.find(({ id }) =>
        id !== CAPITAL && reputationIn(later, id) < 0 &&
        later.census.folkOf(id).plan.buildings.some(({ purpose }) => purpose === "smithy")
      ),
    );
    assertEquals([await surchargeIn(page, game, CAPITAL), await surchargeIn(page, game, next)], ["+10%", undefined]);
    assertEquals(await surchargeIn(page, later, next), "+5%");
    const local = present(
      holders(later, theft).find((id) => later.census.folkOf(next).residents.some((one) => one.id === id)),
    );
    assert(chainOf(later, local, theft).some(({ who }) => later.census.travellers.some(({ id }) => id === who)));
  });

  await t.step("an arrest outlasts a reload, and a fine ends it", async () => {
    const { game } = underArrest();
    game.state.fangs = 20;
    await resume(page, game);
    assertMatch(await dialog.innerText(), /Persuasion DC 13 · \d+%/);
    await player.type(page, "Escape", "1");
    await player.press(page, /^Pay 16 fangs/);
    await player.settle(page);
    assertStringIncludes(await player.logOf(page), "You pay 16 fangs, and the matter is settled.");
  });
  assertEquals(tab.faults, []);
});
