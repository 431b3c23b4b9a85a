import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { type Game, newGame, observe, observeShop } from "../../core/mod.ts";
import { heroOf } from "../../core/play/game.ts";
import { countIn } from "../../core/rules/items/bag.ts";
import { fightOut } from "../support/bot.ts";
import { must, teleport, worldOf } from "../support/games.ts";
import { GUIDE_STEPS, guidePack } from "../support/guide.ts";
import { present } from "../support/present.ts";
import { approach, heard, raise, talkTo } from "../support/talking.ts";
import { oneOf, residents } from "../support/townsfolk.ts";
import { listed, unproved, withBase } from "./packs.ts";

function begin(): Game {
  const content = present(unproved(guidePack()).content);
  return newGame(content, worldOf(), { name: "Grev", species: "wolf", class: "wickwarden" });
}

Deno.test("the guide's pack loads with no error or warning after each step", () => {
  assertEquals(GUIDE_STEPS.length, 7);
  GUIDE_STEPS.forEach((_, step) => assertEquals(listed(withBase(guidePack(step + 1))), [], `Step ${step + 1}`));
});

Deno.test("the guide's class meets its person, beats its creature, is paid for its quest and finds its item on sale", () => {
  const game = begin();
  const tansy = present(residents(game).find(({ id }) => id === "tansy_reed"));
  assert(observe(game).creatures.some(({ name }) => name === "Tansy Reed"), "She is in sight from the start.");
  assertStringIncludes(heard(talkTo(game, tansy)).join(), "Is that wool");

  raise(game, "What is wrong with your cart?");
  must(game, { type: "end_talk" });
  const quest = present(observe(game).quests.active.find(({ title }) => title === "Moth in the Cloth"));
  teleport(game, present(quest.objectives[0]?.mark?.at));
  assertEquals(observe(game).fight?.order.map(({ name }) => name).sort(), ["Grev", "Tallow Moth"]);
  fightOut(game);

  const before = observe(game).fangs;
  talkTo(game, tansy);
  assertStringIncludes(heard(raise(game, "The moth has had its last meal.")).join(), "Six yards saved.");
  assertEquals(observe(game).fangs, before + 8);

  must(game, { type: "end_talk" });
  const errand = present(observe(game).quests.active.find(({ title }) => title === "The Shuttle"));
  teleport(game, present(errand.objectives[0]?.mark?.at));
  fightOut(game);
  const { at } = present(observe(game).piles.find(({ goods }) => goods.some(({ name }) => name === "Silver shuttle")));
  teleport(game, at);
  must(game, { type: "take", at });
  const hooks = countIn(heroOf(game).bag, "lamp_hook");
  talkTo(game, tansy);
  assertStringIncludes(heard(raise(game, "Here is your shuttle.")).join(), "Take this hook.");
  assertEquals(observe(game).quests.active.filter(({ title }) => title === "The Shuttle"), []);
  assertEquals(["silver_shuttle", "lamp_hook"].map((item) => countIn(heroOf(game).bag, item)), [0, hooks + 1]);

  approach(game, oneOf(game, "shopkeeper"));
  const shop = present(observeShop(game, "hero"));
  assertEquals(shop.name, "Thistledown's Goods");
  assertEquals(shop.buy.find(({ deal }) => deal.item === "lamp_hook")?.thing.count, 2);
});
