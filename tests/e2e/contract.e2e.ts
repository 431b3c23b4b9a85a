import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import type { Locator, Page } from "playwright-core";
import { takeStock } from "../../core/play/apply.ts";
import { bringParty } from "../../core/play/party/following.ts";
import { partyOf } from "../../core/play/game.ts";
import { boardIn } from "../../core/play/quests/board.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { scoresFrom } from "../../core/rules/abilities.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import { type Game, saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { FOUR, stagedParty } from "../../tools/browser/staged_party.ts";
import { visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { present } from "../support/present.ts";
import { hostSite } from "./dist.ts";
import { assertReplays } from "./recordings.ts";

/** Its first contract is for a small dungeon with a boss, and Explore passes beside a trap there. */
const SEED = "b";
const DUNGEON = "Tangleroot Runs";
const BOSS = "Rat Matriarch";
/** A board matches its dungeon to the party's level, so the party is made strong by its scores. */
const STRONG = { level: 2, score: 20 };
/** Ample for a busy machine. */
const LONGEST_FIGHT_MS = 60_000;

function besideTheBoard(): Game {
  const game = stagedParty(content, SEED, FOUR, STRONG.level);
  for (const member of partyOf(game)) {
    assert(member.build.kind === "character");
    const build = { ...member.build, scores: scoresFrom(() => STRONG.score) };
    Object.assign(member, { build, hp: sheetOf(content, build).maxHp });
  }
  const board = present(boardIn(game, present(game.world.settlements[0])));
  bringParty(game, sceneOf(game, [board]), board, 3);
  takeStock(game);
  return game;
}

function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true }).first();
}

/** Does the next thing on the way: a fight goes to the gambits and must be won, and otherwise the party moves on. */
async function pressOn(page: Page): Promise<void> {
  const dialog = page.getByRole("dialog");
  if (await dialog.isVisible()) await player.type(page, "Escape");
  else if (await player.isFighting(page)) {
    await page.keyboard.press("g");
    await page.getByRole("dialog", { name: "Victory" }).waitFor({ timeout: LONGEST_FIGHT_MS });
    await player.settle(page);
  } else if (await button(page, /^(Attack|Disarm .*)$/).isVisible()) await player.type(page, "f");
  else if (await button(page, "Explore").isVisible()) await player.type(page, "o");
  else {
    await player.press(page, "Go there");
    await player.settle(page);
  }
}

Deno.test("a contract, from the notice board to the boss and back", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const dialog = page.getByRole("dialog");
  const tracker = page.getByRole("complementary", { name: "Quest" });
  const notice = dialog.getByRole("article", { name: DUNGEON });
  const place = (): Promise<string> => player.textOf(page, "Time and place");
  const log = (): Promise<string> => player.logOf(page);
  const pressOnUntil = (sight: Locator): Promise<void> =>
    player.repeatWhile(async () => !await sight.isVisible(), () => pressOn(page));
  const logged = (words: RegExp): Locator => page.getByRole("log").getByText(words).first();
  /** Each step needs the one before it, so the first to fail ends the test. */
  const step = async (name: string, play: () => Promise<void>): Promise<void> => assert(await t.step(name, play), name);
  await player.importSave(page, saveGame(besideTheBoard()));
  await player.setPace(page, "instant");
  let pay = "";

  await step("it is taken at the board", async () => {
    await player.press(page, "Read the notices");
    pay = present((await notice.innerText()).match(/\d+ fangs/))[0];
    await notice.getByRole("button", { name: /^Take/ }).click();
    await notice.waitFor({ state: "detached" });
    assertMatch(await dialog.innerText(), new RegExp(`Contract taken: .*${DUNGEON}[^]*1 of 5 in hand`));
    await player.type(page, "Escape");
    assertStringIncludes(await tracker.innerText(), `Clear the ${DUNGEON}`);
  });

  await step("Go there travels over the map to the dungeon's mouth", async () => {
    assertStringIncludes(await place(), "Millhaven");
    await pressOnUntil(button(page, /^Enter /));
    assertMatch(await log(), new RegExp(`You set out[^]*You make out [Tt]he ${DUNGEON}`));
    assertStringIncludes(await place(), DUNGEON);
  });

  await step("the party goes down", async () => {
    if (await dialog.isVisible()) await player.press(page, "Carry on");
    await player.type(page, "f");
    assertMatch(await log(), new RegExp(`You enter [Tt]he ${DUNGEON}\\. It suits a party of level \\d`));
    assertStringIncludes(await place(), "Floor 1");
  });

  await step("a trap is found and disarmed", async () => {
    const disarm = button(page, /^Disarm .* \d+%$/);
    await pressOnUntil(disarm);
    assertMatch(await log(), /A trap: .*!/);
    await pressOnUntil(logged(/disarms the/));
    assertMatch(await log(), /passes the \w+ check\.\s+d20: .* against DC \d+\s+\w+ disarms the .*, for \d+ XP/);
    assertFalse(await disarm.isVisible());
  });

  await step("the boss is beaten, which clears the place", async () => {
    assertFalse((await place()).includes("cleared"));
    await pressOnUntil(tracker.getByText(/^Report to .*, or the board in Millhaven/));
    assertMatch(await dialog.innerText(), /^Victory\s+\d+ XP each/);
    assertStringIncludes(await log(), `${BOSS} dies`);
    await player.press(page, "Carry on");
    assertStringIncludes(await place(), "cleared");
  });

  await step("old steel from the hoard is made into a gorget", async () => {
    await pressOnUntil(logged(/you take [^.]*Old steel/));
    await player.press(page, "Craft");
    await player.press(page, /^Old-steel gorget (Ready|×\d)$/);
    const needs = dialog.getByRole("list", { name: "What it takes" });
    const had = Number(present((await needs.innerText()).match(/^Old steel[^]*(\d) \/ 1$/))[1]);
    await player.press(page, /^Make 1/);
    await needs.getByText(`${had - 1} / 1`).waitFor();
    await player.type(page, "Escape", "i");
    assertStringIncludes(await player.textOf(page, "In the bag"), "Old-steel gorget");
    await player.type(page, "Escape");
  });

  await step("the party leaves, goes home and is paid what the notice promised", async () => {
    await player.press(page, "Leave the dungeon");
    await player.settle(page);
    assertFalse((await place()).includes("Floor"));
    await pressOnUntil(page.getByRole("dialog", { name: "Notices of Millhaven" }));
    await notice.getByRole("button", { name: /^Hand in/ }).click();
    await notice.waitFor({ state: "detached" });
    assertMatch(await dialog.innerText(), /0 of 5 in hand/);
    await player.type(page, "Escape");
    assertMatch(await log(), new RegExp(`Completed: .*${DUNGEON}.*\\s+${pay}`));
    assertFalse(await tracker.isVisible());
  });

  await t.step("all of it replays from the page's recording", () => assertReplays(page, 100));

  assertEquals(tab.faults, []);
});
