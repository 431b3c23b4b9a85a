import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Locator } from "playwright-core";
import { heroOf, partyOf } from "../../core/play/game.ts";
import { leavePile } from "../../core/play/surroundings/piles.ts";
import { xpForLevel } from "../../core/rules/character/levels.ts";
import { type Game, saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { stagedFight } from "../../tools/browser/staged_fight.ts";
import { stagedParty } from "../../tools/browser/staged_party.ts";
import { visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";

/** A hurt wolf in a chain shirt, with a level to come, a rabbit beside him and a body at his feet. */
function inTown(): Game {
  const game = stagedParty(content, SEED, [
    { name: "Grev", species: "wolf", class: "fangsworn" },
    { name: "Tansy", species: "rabbit", class: "claw_wright" },
  ]);
  const hero = Object.assign(heroOf(game), { hp: 1, xp: xpForLevel(2) });
  const bag = [
    { item: "pilgrims_staff", count: 1 },
    { item: "chain_shirt", size: "small", count: 1, name: "Tight shirt" },
    { item: "straw_hat", count: 1 },
    { item: "pig_of_iron", count: 4 },
  ];
  Object.assign(hero, { bag });
  Object.assign(partyOf(game)[1]!, { hp: 1, mp: 2 });
  leavePile(game, hero.at, [{ item: "hatchet", count: 1 }, { item: "firewood", count: 2 }], "Footpad");
  return game;
}

Deno.test("the bag, the sheet and a rest", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const button = (name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });
  const region = (name: string): Locator => page.getByRole("region", { name });
  const figure = async (name: string): Promise<number> =>
    parseInt(await button(new RegExp(`^${name} \\d`)).locator("b").innerText());
  const status = (): Promise<string> => page.getByRole("dialog").getByRole("status").innerText();
  await player.importSave(page, saveGame(inTown()));
  await player.type(page, "i");

  await t.step("a drag equips and stows, and says why a slot will not do", async () => {
    await button("Straw hat").dragTo(button("Boots: empty"));
    assertEquals(await status(), "Straw hat does not go there.");
    await button("Straw hat").dragTo(button("Helm: empty"));
    await button("Helm: Straw hat").dragTo(region("In the bag"));
    await button("Helm: empty").waitFor();
  });

  await t.step("a click equips armour of the wrong size, for the 2 AC and 1 tile that were foretold", async () => {
    const [ac, speed] = [await figure("Armour"), await figure("Speed")];
    await button("Tight shirt").click();
    assertMatch(await region("Comparison").innerText(), new RegExp(`AC\\s+${ac} →\\s+${ac - 2}`));
    assertStringIncludes(await page.getByRole("list", { name: "Warnings" }).innerText(), "Wrong size");
    await button("Equip: Tight shirt").click();
    assertEquals([await figure("Armour"), await figure("Speed")], [ac - 2, speed - 1]);
    await button("Chain shirt").dblclick();
    assertEquals([await figure("Armour"), await figure("Speed")], [ac, speed]);
  });

  await t.step("keys alone equip, change grip and rename, and typing sets off no key", async () => {
    await player.type(page, "ArrowRight", "ArrowRight", "Enter");
    await button("Main hand: Pilgrim's staff").waitFor();
    const attacks = (): Promise<string> => page.getByRole("list", { name: "Attacks" }).innerText();
    assertMatch(await attacks(), /staff\s+\S+ to hit\s+1d8/);
    await player.type(page, "g");
    assertMatch(await attacks(), /staff\s+\S+ to hit\s+1d6/);
    await player.type(page, "n", "Escape", "n");
    await page.keyboard.type("Kind dog 2");
    await player.type(page, "Enter");
    await button("Main hand: Kind dog 2").waitFor();
  });

  await t.step("one of a stack is dropped or dragged to a member, or all of it given, which slows them", async () => {
    await button("Pig of iron ×4").click();
    await player.type(page, "d");
    await button("Take: Pig of iron").click();
    await button("Pig of iron ×4").dragTo(button("Tansy"));
    await button("Pig of iron ×3").click();
    await player.type(page, "a", "Shift+Digit2", "2");
    await button("Pig of iron ×4").waitFor();
    await player.type(page, "i");
    assertStringIncludes(await player.textOf(page, "Time and place"), "Slowed to");
  });

  await t.step("a body is searched, and picked from", async () => {
    await player.press(page, "Search Footpad");
    await player.type(page, "e");
    await button("Main hand: Hatchet").waitFor();
    await player.type(page, "f");
    await region("In the bag").getByRole("button", { name: "Firewood ×2" }).waitFor();
  });

  await t.step("a light weapon is compared for each hand, and warns of one that it cannot pair with", async () => {
    await button("Rend-sword").dblclick();
    await button("Hatchet").click();
    assertStringIncludes(await region("Comparison: Main hand").innerText(), "in place of Rend-sword");
    assertMatch(await region("Comparison: Off hand").innerText(), /No second attack.+two-handed grip/);
  });

  await t.step("the sheet explains a number that has the focus", async () => {
    await player.type(page, "k");
    await button(/^Armour \d/).focus();
    assertMatch(await page.getByRole("tooltip").innerText(), /Chain shirt\s+13\s+DEX/);
    await player.type(page, "k");
    await player.press(page, "Sheet of Tansy");
    assertStringIncludes(await page.getByRole("dialog", { name: "Sheet" }).innerText(), "Claw-Wright");
    await player.type(page, "Escape");
  });

  await t.step("the sheet opens with no ring on the bag's tab, and heals until the MP runs short", async () => {
    await player.type(page, "k");
    assertEquals(await button("Bag").and(page.locator(":focus")).count(), 0);
    await player.type(page, "2");
    await button("Use on Tansy: Field Repair").click();
    assertMatch(await status(), /Tansy regains \d+ HP/);
    assertStringIncludes(await region("Powers").innerText(), "It takes 2 MP, and Tansy has 0.");
    await player.type(page, "k");
  });

  await t.step("a short rest takes an hour, spends the suggested die, and leads on to the level", async () => {
    await player.type(page, "r");
    assertStringIncludes(await page.getByRole("group", { name: "hit dice for Grev" }).innerText(), "1 of 1");
    assertStringIncludes(await region("Camp").innerText(), "no camping");
    await player.type(page, "Enter");
    await page.getByRole("dialog", { name: /level/i }).getByRole("radio", { name: "Roll" }).check();
    await player.type(page, "Escape", "l");
    assertMatch(await page.getByRole("dialog").innerText(), /Health\s+\d+ → \?/);
    await player.type(page, "Escape", "k");
    assertEquals(await figure("Hit dice"), 0);
    assertStringIncludes(await player.textOf(page, "Time and place"), "9:00");
    await player.type(page, "k");
  });

  await t.step("the map counts a journey's nights, unless the march is forced", async () => {
    await player.type(page, "m");
    await page.mouse.move(450, 250);
    await page.getByRole("tooltip").getByText(/nights? in camp/).waitFor();
    await player.type(page, "o");
    await page.getByRole("tooltip").getByText(/^Forced march/).waitFor();
  });

  assertEquals(tab.faults, []);
});

Deno.test("in a fight, only whoever has the turn can change weapon, and nothing can be dropped", async () => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const game = stagedFight(content, SEED);
  for (const member of partyOf(game)) Object.assign(member, { bag: [{ item: "cudgel", count: 1 }] });
  await player.importSave(page, saveGame(game));
  await player.setPace(page, "instant");
  await player.engage(page);
  await player.type(page, "i");
  const status = (): Promise<string> => page.getByRole("dialog").getByRole("status").innerText();
  const tabs = page.getByRole("group", { name: "Whose" });
  const active = await tabs.getByRole("button", { pressed: true }).getAttribute("aria-label");
  await tabs.getByRole("button", { pressed: false }).first().click();
  await page.getByRole("button", { name: "Cudgel", exact: true }).dblclick();
  assertMatch(await status(), /^It is not \w+'s turn\.$/);
  await tabs.getByRole("button", { name: String(active) }).click();
  await player.type(page, "d");
  assertEquals(await status(), "Not in the middle of a fight.");
  await player.type(page, "Enter");
  await page.getByRole("button", { name: "Main hand: Cudgel" }).waitFor();
  await player.type(page, "i", "b");
  const spare = page.getByRole("navigation", { name: "Items" }).getByRole("button").first();
  assertMatch(await spare.innerText(), /Action$/);
  assertEquals(tab.faults, []);
});
